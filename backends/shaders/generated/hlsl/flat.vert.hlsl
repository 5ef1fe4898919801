#ifdef HELVE_SPACES
#define SLOT(slot, space) register(slot, space)
#else
#define SLOT(slot, space) register(slot)
#endif

ByteAddressBuffer _36 : SLOT(t0, space0);
cbuffer constant_block : SLOT(b0, space1)
{
    uint4 _87_constants[16] : packoffset(c0);
};


static float4 gl_Position;
static int gl_VertexIndex;
static float4 v_color;
static float3 v_surface;

struct SPIRV_Cross_Input
{
    uint gl_VertexIndex : SV_VertexID;
};

struct SPIRV_Cross_Output
{
    float4 v_color : TEXCOORD0;
    float3 v_surface : TEXCOORD1;
    float4 gl_Position : SV_Position;
};

void vert_main()
{
    int _134 = int(_87_constants[14].z) + (int(_36.Load((int(_87_constants[14].x) + gl_VertexIndex) * 4 + 0)) * 11);
    float3 _248 = asfloat(uint3(_36.Load(_134 * 4 + 0), _36.Load((_134 + 1) * 4 + 0), _36.Load((_134 + 2) * 4 + 0)));
    float _228 = asfloat(_36.Load((_134 + 3) * 4 + 0));
    float2 _152 = asfloat(uint2(_36.Load((_134 + 9) * 4 + 0), _36.Load((_134 + 10) * 4 + 0)));
    float _355;
    if (int(_87_constants[13].x) == 3)
    {
        _355 = _152.y;
    }
    else
    {
        _355 = 1.0f;
    }
    v_color = float4(asfloat(uint3(_36.Load((_134 + 5) * 4 + 0), _36.Load((_134 + 6) * 4 + 0), _36.Load((_134 + 7) * 4 + 0))), asfloat(_36.Load((_134 + 8) * 4 + 0))) * float4(1.0f, 1.0f, 1.0f, _355);
    v_surface = float3(_248.z, _228, _152.x);
    float4 _193 = asfloat(_87_constants[3]);
    gl_Position = float4((((mad(float4(_248, _228).xy, _193.xy, _193.zw) * 2.0f) / asfloat(_87_constants[4]).xy) - 1.0f.xx) * float2(1.0f, asfloat(_87_constants[8]).w), 0.0f, 1.0f);
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    gl_VertexIndex = int(stage_input.gl_VertexIndex);
    vert_main();
    SPIRV_Cross_Output stage_output;
    stage_output.gl_Position = gl_Position;
    stage_output.v_color = v_color;
    stage_output.v_surface = v_surface;
    return stage_output;
}
