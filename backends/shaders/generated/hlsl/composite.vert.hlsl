#ifdef HELVE_SPACES
#define SLOT(slot, space) register(slot, space)
#else
#define SLOT(slot, space) register(slot)
#endif

ByteAddressBuffer _39 : SLOT(t0, space0);
cbuffer constant_block : SLOT(b0, space1)
{
    uint4 _90_constants[16] : packoffset(c0);
};


static float4 gl_Position;
static int gl_VertexIndex;
struct SPIRV_Cross_Input
{
    uint gl_VertexIndex : SV_VertexID;
};

struct SPIRV_Cross_Output
{
    float4 gl_Position : SV_Position;
};

void vert_main()
{
    uint _147 = uint(gl_VertexIndex);
    int _151 = int(_90_constants[14].x) + (int(_147 / 6u) * 4);
    float4 _191 = float4(asfloat(uint3(_39.Load(_151 * 4 + 0), _39.Load((_151 + 1) * 4 + 0), _39.Load((_151 + 2) * 4 + 0))), asfloat(_39.Load((_151 + 3) * 4 + 0)));
    uint _233 = _147 % 6u;
    gl_Position = float4((((lerp(_191.xy, _191.zw, float2(float((50u >> _233) & 1u), float((44u >> _233) & 1u))) * 2.0f) / asfloat(_90_constants[4]).xy) - 1.0f.xx) * float2(1.0f, asfloat(_90_constants[8]).w), 0.0f, 1.0f);
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    gl_VertexIndex = int(stage_input.gl_VertexIndex);
    vert_main();
    SPIRV_Cross_Output stage_output;
    stage_output.gl_Position = gl_Position;
    return stage_output;
}
