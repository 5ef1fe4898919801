#ifdef HELVE_SPACES
#define SLOT(slot, space) register(slot, space)
#else
#define SLOT(slot, space) register(slot)
#endif

ByteAddressBuffer _38 : SLOT(t0, space2);
cbuffer constant_block : SLOT(b0, space3)
{
    uint4 _57_constants[16] : packoffset(c0);
};


static float gl_FragDepth;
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
    float gl_FragDepth : SV_Depth;
};

void frag_main()
{
    float4 _220 = v_color;
    float4 _223 = asfloat(_57_constants[12]);
    float _224 = _223.z;
    float4 _423;
    if (_224 > 0.0f)
    {
        float2 _235 = _223.zw;
        int2 _290 = int2(clamp(v_surface.xy * _235, 0.0f.xx, _235 - 1.0f.xx));
        int _301 = (_290.y * int(_224)) + _290.x;
        float4 _420 = _220;
        _420.w = _220.w * (float((_38.Load((int(_57_constants[13].w) + (_301 >> 2)) * 4 + 0) >> uint((_301 & 3) * 8)) & 255u) * 0.0039215688593685626983642578125f);
        _423 = _420;
    }
    else
    {
        _423 = _220;
    }
    if (_423.w <= 0.0f)
    {
        discard;
    }
    float3 _424;
    if (asfloat(_57_constants[2]).x > 0.0f)
    {
        _424 = min(mul(_423.xyz, float3x3(float3(0.6274039745330810546875f, 0.06909699738025665283203125f, 0.01639099977910518646240234375f), float3(0.3292829990386962890625f, 0.919539988040924072265625f, 0.088013000786304473876953125f), float3(0.0433130003511905670166015625f, 0.011362000368535518646240234375f, 0.895595014095306396484375f))) * asfloat(_57_constants[1]).w, 1.0f.xxx);
    }
    else
    {
        _424 = _423.xyz * asfloat(_57_constants[1]).w;
    }
    float4 _358 = asfloat(_57_constants[0]);
    float3 _408 = pow(max(_424, 1.0000000031710768509710513471353e-30f.xxx), _358.z.xxx);
    float4 _364 = asfloat(_57_constants[1]);
    float3 _415 = pow(max((_364.x.xxx + (_408 * _364.y)) / (1.0f.xxx + (_408 * _364.z)), 1.0000000031710768509710513471353e-30f.xxx), _358.w.xxx);
    float3 _393 = _424 * _358.y;
    float3 _399 = _358.x.xxx;
    bool3 _400 = bool3(_424.x < _399.x, _424.y < _399.y, _424.z < _399.z);
    result = float4(float3(_400.x ? _393.x : _415.x, _400.y ? _393.y : _415.y, _400.z ? _393.z : _415.z), 1.0f) * _423.w;
    gl_FragDepth = clamp(v_surface.z, 0.0f, 1.0f);
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    v_color = stage_input.v_color;
    v_surface = stage_input.v_surface;
    frag_main();
    SPIRV_Cross_Output stage_output;
    stage_output.gl_FragDepth = gl_FragDepth;
    stage_output.result = result;
    return stage_output;
}
