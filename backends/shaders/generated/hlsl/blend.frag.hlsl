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
    int2 _169 = int(asfloat(_37_constants[4]).w).xx;
    int2 _170 = int2(gl_FragCoord.xy - asfloat(_37_constants[5]).xy) * _169;
    int2 _181 = (_170 + _169) - int2(1, 1);
    float4 _217 = (((image0.Load(int3(_170, 0)) + image0.Load(int3(_181, 0))) + image0.Load(int3(int2(_170.x, _181.y), 0))) + image0.Load(int3(int2(_181.x, _170.y), 0))) * 0.25f;
    float _219 = _217.w;
    if (_219 <= 0.0f)
    {
        discard;
    }
    float3 _231 = _217.xyz / _219.xxx;
    float3 _351;
    if (asfloat(_37_constants[2]).x > 0.0f)
    {
        _351 = min(mul(_231, float3x3(float3(0.6274039745330810546875f, 0.06909699738025665283203125f, 0.01639099977910518646240234375f), float3(0.3292829990386962890625f, 0.919539988040924072265625f, 0.088013000786304473876953125f), float3(0.0433130003511905670166015625f, 0.011362000368535518646240234375f, 0.895595014095306396484375f))) * asfloat(_37_constants[1]).w, 1.0f.xxx);
    }
    else
    {
        _351 = _231 * asfloat(_37_constants[1]).w;
    }
    float4 _286 = asfloat(_37_constants[0]);
    float3 _336 = pow(max(_351, 1.0000000031710768509710513471353e-30f.xxx), _286.z.xxx);
    float4 _292 = asfloat(_37_constants[1]);
    float3 _343 = pow(max((_292.x.xxx + (_336 * _292.y)) / (1.0f.xxx + (_336 * _292.z)), 1.0000000031710768509710513471353e-30f.xxx), _286.w.xxx);
    float3 _321 = _351 * _286.y;
    float3 _327 = _286.x.xxx;
    bool3 _328 = bool3(_351.x < _327.x, _351.y < _327.y, _351.z < _327.z);
    result = float4(float3(_328.x ? _321.x : _343.x, _328.y ? _321.y : _343.y, _328.z ? _321.z : _343.z), 1.0f) * _219;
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
