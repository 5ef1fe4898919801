#ifdef HELVE_SPACES
#define SLOT(slot, space) register(slot, space)
#else
#define SLOT(slot, space) register(slot)
#endif

cbuffer constant_block : SLOT(b0, space3)
{
    uint4 _40_constants[16] : packoffset(c0);
};

Texture2D<float4> image0 : SLOT(t0, space2);
SamplerState _image0_sampler : SLOT(s0, space2);
Texture2D<float4> image1 : SLOT(t1, space2);
SamplerState _image1_sampler : SLOT(s1, space2);

static float4 gl_FragCoord;
static float4 result;

struct SPIRV_Cross_Input
{
    float4 gl_FragCoord : SV_Position;
};

struct SPIRV_Cross_Output
{
    float4 result : SV_Target0;
};

void frag_main()
{
    int2 _235 = int2(gl_FragCoord.xy - asfloat(_40_constants[5]).xy);
    int2 _244 = int(asfloat(_40_constants[4]).w).xx;
    int2 _245 = _235 * _244;
    int2 _256 = (_245 + _244) - int2(1, 1);
    float4 _292 = (((image0.Load(int3(_245, 0)) + image0.Load(int3(_256, 0))) + image0.Load(int3(int2(_245.x, _256.y), 0))) + image0.Load(int3(int2(_256.x, _245.y), 0))) * 0.25f;
    float _294 = _292.w;
    if (_294 <= 0.0f)
    {
        discard;
    }
    float4 _304 = image1.Load(int3(_235, 0));
    float3 _308 = _292.xyz;
    bool _357 = asfloat(_40_constants[2]).x > 0.0f;
    float3 _538;
    if (_357)
    {
        _538 = min(mul(_308, float3x3(float3(0.6274039745330810546875f, 0.06909699738025665283203125f, 0.01639099977910518646240234375f), float3(0.3292829990386962890625f, 0.919539988040924072265625f, 0.088013000786304473876953125f), float3(0.0433130003511905670166015625f, 0.011362000368535518646240234375f, 0.895595014095306396484375f))) * asfloat(_40_constants[1]).w, 1.0f.xxx);
    }
    else
    {
        _538 = _308 * asfloat(_40_constants[1]).w;
    }
    float3 _318 = _304.xyz;
    float3 _539;
    if (_357)
    {
        _539 = min(_318, 1.0f.xxx);
    }
    else
    {
        _539 = _318;
    }
    float4 _397 = asfloat(_40_constants[0]);
    float _398 = _397.w;
    float3 _454 = pow(max(_539, 1.0000000031710768509710513471353e-30f.xxx), (1.0f / _398).xxx);
    float4 _405 = asfloat(_40_constants[1]);
    float3 _407 = _405.x.xxx;
    float _412 = _405.y;
    float _416 = _405.z;
    float _425 = _397.z;
    float3 _461 = pow(max((_454 - _407) / (_412.xxx - (_454 * _416)), 1.0000000031710768509710513471353e-30f.xxx), (1.0f / _425).xxx);
    float _432 = _397.y;
    float3 _434 = _318 / _432.xxx;
    float _439 = _397.x;
    float3 _445 = (_439 * _432).xxx;
    bool3 _446 = bool3(_318.x < _445.x, _318.y < _445.y, _318.z < _445.z);
    float4 _330 = float4(_538, _294) + (float4(float3(_446.x ? _434.x : _461.x, _446.y ? _434.y : _461.y, _446.z ? _434.z : _461.z), _304.w) * (1.0f - _294));
    float3 _335 = _330.xyz;
    float3 _521 = pow(max(_335, 1.0000000031710768509710513471353e-30f.xxx), _425.xxx);
    float3 _528 = pow(max((_407 + (_521 * _412)) / (1.0f.xxx + (_521 * _416)), 1.0000000031710768509710513471353e-30f.xxx), _398.xxx);
    float3 _506 = _335 * _432;
    float3 _512 = _439.xxx;
    bool3 _513 = bool3(_335.x < _512.x, _335.y < _512.y, _335.z < _512.z);
    result = float4(float3(_513.x ? _506.x : _528.x, _513.y ? _506.y : _528.y, _513.z ? _506.z : _528.z), _330.w);
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    gl_FragCoord = stage_input.gl_FragCoord;
    gl_FragCoord.w = 1.0 / gl_FragCoord.w;
    frag_main();
    SPIRV_Cross_Output stage_output;
    stage_output.result = result;
    return stage_output;
}
