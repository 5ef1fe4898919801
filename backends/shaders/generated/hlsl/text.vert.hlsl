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
static float4 v_ends;
static float2 v_texel;
static float4 v_color;
static float4 v_anchor;
static float2 v_shape;

struct SPIRV_Cross_Input
{
    uint gl_VertexIndex : SV_VertexID;
};

struct SPIRV_Cross_Output
{
    float2 v_texel : TEXCOORD0;
    nointerpolation float4 v_color : TEXCOORD1;
    nointerpolation float4 v_anchor : TEXCOORD2;
    nointerpolation float4 v_ends : TEXCOORD3;
    nointerpolation float2 v_shape : TEXCOORD4;
    float4 gl_Position : SV_Position;
};

void vert_main()
{
    uint _147 = uint(gl_VertexIndex);
    int _152 = int(_90_constants[14].x) + (int(_147 / 6u) * 18);
    float4 _232 = float4(asfloat(uint3(_39.Load(_152 * 4 + 0), _39.Load((_152 + 1) * 4 + 0), _39.Load((_152 + 2) * 4 + 0))), asfloat(_39.Load((_152 + 3) * 4 + 0)));
    v_ends = float4(asfloat(uint3(_39.Load((_152 + 4) * 4 + 0), _39.Load((_152 + 5) * 4 + 0), _39.Load((_152 + 6) * 4 + 0))), asfloat(_39.Load((_152 + 7) * 4 + 0)));
    uint _323 = _147 % 6u;
    float2 _332 = float2(float((50u >> _323) & 1u), float((44u >> _323) & 1u));
    v_texel = lerp(v_ends.xy, v_ends.zw, _332);
    v_color = float4(asfloat(uint3(_39.Load((_152 + 8) * 4 + 0), _39.Load((_152 + 9) * 4 + 0), _39.Load((_152 + 10) * 4 + 0))), asfloat(_39.Load((_152 + 11) * 4 + 0)));
    v_anchor = float4(asfloat(uint3(_39.Load((_152 + 12) * 4 + 0), _39.Load((_152 + 13) * 4 + 0), _39.Load((_152 + 14) * 4 + 0))), asfloat(_39.Load((_152 + 15) * 4 + 0)));
    v_shape = asfloat(uint2(_39.Load((_152 + 16) * 4 + 0), _39.Load((_152 + 17) * 4 + 0)));
    gl_Position = float4((((lerp(_232.xy, _232.zw, _332) * 2.0f) / asfloat(_90_constants[4]).xy) - 1.0f.xx) * float2(1.0f, asfloat(_90_constants[8]).w), 0.0f, 1.0f);
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    gl_VertexIndex = int(stage_input.gl_VertexIndex);
    vert_main();
    SPIRV_Cross_Output stage_output;
    stage_output.gl_Position = gl_Position;
    stage_output.v_ends = v_ends;
    stage_output.v_texel = v_texel;
    stage_output.v_color = v_color;
    stage_output.v_anchor = v_anchor;
    stage_output.v_shape = v_shape;
    return stage_output;
}
