#ifdef HELVE_SPACES
#define SLOT(slot, space) register(slot, space)
#else
#define SLOT(slot, space) register(slot)
#endif

cbuffer constant_block : SLOT(b0, space3)
{
    uint4 _37_constants[16] : packoffset(c0);
};

Texture2D<float4> image0 : SLOT(t0, space2);
SamplerState _image0_sampler : SLOT(s0, space2);

static float4 v_color;
static float3 v_surface;
static float4 result;

struct SPIRV_Cross_Input
{
    float4 v_color : TEXCOORD0;
    float3 v_surface : TEXCOORD1;
};

struct SPIRV_Cross_Output
{
    float4 result : SV_Target0;
};

void frag_main()
{
    float4 _161 = image0.Sample(_image0_sampler, v_surface.xy);
    float4 _163 = v_color * _161;
    float _165 = _163.w;
    if (_165 <= 0.0f)
    {
        discard;
    }
    float3 _174 = _163.xyz;
    float3 _288;
    if (asfloat(_37_constants[2]).x > 0.0f)
    {
        _288 = min(mul(_174, float3x3(float3(0.6274039745330810546875f, 0.06909699738025665283203125f, 0.01639099977910518646240234375f), float3(0.3292829990386962890625f, 0.919539988040924072265625f, 0.088013000786304473876953125f), float3(0.0433130003511905670166015625f, 0.011362000368535518646240234375f, 0.895595014095306396484375f))) * asfloat(_37_constants[1]).w, 1.0f.xxx);
    }
    else
    {
        _288 = _174 * asfloat(_37_constants[1]).w;
    }
    float4 _228 = asfloat(_37_constants[0]);
    float3 _278 = pow(max(_288, 1.0000000031710768509710513471353e-30f.xxx), _228.z.xxx);
    float4 _234 = asfloat(_37_constants[1]);
    float3 _285 = pow(max((_234.x.xxx + (_278 * _234.y)) / (1.0f.xxx + (_278 * _234.z)), 1.0000000031710768509710513471353e-30f.xxx), _228.w.xxx);
    float3 _263 = _288 * _228.y;
    float3 _269 = _228.x.xxx;
    bool3 _270 = bool3(_288.x < _269.x, _288.y < _269.y, _288.z < _269.z);
    result = float4(float3(_270.x ? _263.x : _285.x, _270.y ? _263.y : _285.y, _270.z ? _263.z : _285.z), 1.0f) * _165;
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    v_color = stage_input.v_color;
    v_surface = stage_input.v_surface;
    frag_main();
    SPIRV_Cross_Output stage_output;
    stage_output.result = result;
    return stage_output;
}
