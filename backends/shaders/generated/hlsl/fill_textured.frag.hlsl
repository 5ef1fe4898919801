#ifdef HELVE_SPACES
#define SLOT(slot, space) register(slot, space)
#else
#define SLOT(slot, space) register(slot)
#endif

cbuffer constant_block : SLOT(b0, space3)
{
    uint4 _42_constants[16] : packoffset(c0);
};

Texture2D<float4> image0 : SLOT(t0, space2);
SamplerState _image0_sampler : SLOT(s0, space2);
Texture2D<float4> image1 : SLOT(t1, space2);
SamplerState _image1_sampler : SLOT(s1, space2);

static float4 gl_FragCoord;
static float gl_FragDepth;
static float3 v_normal;
static float3 v_to_eye;
static float3 v_surface;
static float4 v_color;
static float2 v_paint;
static float4 result;

struct SPIRV_Cross_Input
{
    float4 v_color : TEXCOORD0;
    float3 v_normal : TEXCOORD1;
    float3 v_to_eye : TEXCOORD2;
    float3 v_surface : TEXCOORD3;
    nointerpolation float2 v_paint : TEXCOORD4;
    float4 gl_FragCoord : SV_Position;
};

struct SPIRV_Cross_Output
{
    float4 result : SV_Target0;
    float gl_FragDepth : SV_Depth;
};

void frag_main()
{
    float4 _249 = asfloat(_42_constants[7]);
    float _250 = _249.z;
    bool _255 = _249.w > 0.0f;
    float _261 = ddx(v_surface.z);
    float _263 = ddy(v_surface.z);
    float4 _268 = asfloat(_42_constants[4]);
    float _274 = min((length(float2(_261, _263)) * _268.z) / (_250 * (_255 ? v_surface.z : 1.0f)), 12.0f);
    float4 _284 = image1.Sample(_image1_sampler, v_surface.xy);
    float4 _286 = v_color * _284;
    float _289 = _286.w;
    bool _409 = _289 > 0.0f;
    bool _427;
    if (_409)
    {
        int _413 = int(_42_constants[13].x);
        bool _414 = _413 == 2;
        bool _425;
        if (!_414)
        {
            _425 = (_289 > 0.999499976634979248046875f) == (_413 == 0);
        }
        else
        {
            _425 = _414;
        }
        _427 = _425;
    }
    else
    {
        _427 = _409;
    }
    bool _291 = !_427;
    bool _301;
    if (!_291)
    {
        _301 = v_surface.z < _249.x;
    }
    else
    {
        _301 = _291;
    }
    if (_301)
    {
        discard;
    }
    float4 _307 = asfloat(_42_constants[8]);
    float _308 = _307.z;
    bool _309 = _308 != 0.0f;
    bool _329;
    if (_309)
    {
        float _602;
        if (_255)
        {
            _602 = v_surface.z * max(mad((-1.0f) - _274, _250, 1.0f), 0.5f);
        }
        else
        {
            _602 = mad((-1.0f) - _274, _250, v_surface.z);
        }
        float4 _469 = asfloat(_42_constants[5]);
        float4 _487 = image0.Load(int3(int2(clamp((gl_FragCoord.xy / _268.w.xx) + _469.xy, 0.0f.xx, _469.zw - 1.0f.xx)), 0));
        float _488 = _487.x;
        float _603;
        if (_255)
        {
            _603 = 1.0f / _602;
        }
        else
        {
            _603 = _602;
        }
        _329 = !(((clamp(mad(_307.y, _603, _307.x), 0.0f, 1.0f) - _488) * _308) <= (3.0000001061125658452510833740234e-07f * _488));
    }
    else
    {
        _329 = _309;
    }
    float4 _610;
    if (_329)
    {
        float4 _600 = _286;
        _600.w = _289 * v_paint.x;
        _610 = _600;
    }
    else
    {
        _610 = _286;
    }
    float _535 = length(v_normal);
    float3 _540 = v_normal / max(_535, 9.9999999747524270787835121154785e-07f).xxx;
    float _544 = dot(_540, normalize(v_to_eye));
    float4 _554 = asfloat(_42_constants[9]);
    float _611;
    if (_535 > 9.9999999747524270787835121154785e-07f)
    {
        _611 = min(mad(0.300000011920928955078125f * _544, dot(_540, _554.xyz), mad(0.62000000476837158203125f, abs(_544), 0.37999999523162841796875f)), 1.0f);
    }
    else
    {
        _611 = 1.0f;
    }
    result = float4(_610.xyz * _611, 1.0f) * _610.w;
    float _375 = mad(-_274, _554.w, mad(0.100000001490116119384765625f, v_paint.y, (int(_42_constants[13].x) == 1) ? 0.1500000059604644775390625f : 0.0f));
    float _613;
    if (_255)
    {
        _613 = v_surface.z * max(mad(-_375, _250, 1.0f), 0.5f);
    }
    else
    {
        _613 = mad(-_375, _250, v_surface.z);
    }
    gl_FragDepth = _613 * _249.y;
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    gl_FragCoord = stage_input.gl_FragCoord;
    gl_FragCoord.w = 1.0 / gl_FragCoord.w;
    v_normal = stage_input.v_normal;
    v_to_eye = stage_input.v_to_eye;
    v_surface = stage_input.v_surface;
    v_color = stage_input.v_color;
    v_paint = stage_input.v_paint;
    frag_main();
    SPIRV_Cross_Output stage_output;
    stage_output.gl_FragDepth = gl_FragDepth;
    stage_output.result = result;
    return stage_output;
}
