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
    float4 _279 = v_color;
    bool _403 = _279.w > 0.0f;
    bool _421;
    if (_403)
    {
        int _407 = int(_42_constants[13].x);
        bool _408 = _407 == 2;
        bool _419;
        if (!_408)
        {
            _419 = (_279.w > 0.999499976634979248046875f) == (_407 == 0);
        }
        else
        {
            _419 = _408;
        }
        _421 = _419;
    }
    else
    {
        _421 = _403;
    }
    bool _284 = !_421;
    bool _294;
    if (!_284)
    {
        _294 = v_surface.z < _249.x;
    }
    else
    {
        _294 = _284;
    }
    if (_294)
    {
        discard;
    }
    float4 _300 = asfloat(_42_constants[8]);
    float _301 = _300.z;
    bool _302 = _301 != 0.0f;
    bool _322;
    if (_302)
    {
        float _596;
        if (_255)
        {
            _596 = v_surface.z * max(mad((-1.0f) - _274, _250, 1.0f), 0.5f);
        }
        else
        {
            _596 = mad((-1.0f) - _274, _250, v_surface.z);
        }
        float4 _463 = asfloat(_42_constants[5]);
        float4 _481 = image0.Load(int3(int2(clamp((gl_FragCoord.xy / _268.w.xx) + _463.xy, 0.0f.xx, _463.zw - 1.0f.xx)), 0));
        float _482 = _481.x;
        float _597;
        if (_255)
        {
            _597 = 1.0f / _596;
        }
        else
        {
            _597 = _596;
        }
        _322 = !(((clamp(mad(_300.y, _597, _300.x), 0.0f, 1.0f) - _482) * _301) <= (3.0000001061125658452510833740234e-07f * _482));
    }
    else
    {
        _322 = _302;
    }
    float4 _604;
    if (_322)
    {
        float4 _594 = _279;
        _594.w = _279.w * v_paint.x;
        _604 = _594;
    }
    else
    {
        _604 = _279;
    }
    float _529 = length(v_normal);
    float3 _534 = v_normal / max(_529, 9.9999999747524270787835121154785e-07f).xxx;
    float _538 = dot(_534, normalize(v_to_eye));
    float4 _548 = asfloat(_42_constants[9]);
    float _605;
    if (_529 > 9.9999999747524270787835121154785e-07f)
    {
        _605 = min(mad(0.300000011920928955078125f * _538, dot(_534, _548.xyz), mad(0.62000000476837158203125f, abs(_538), 0.37999999523162841796875f)), 1.0f);
    }
    else
    {
        _605 = 1.0f;
    }
    result = float4(_604.xyz * _605, 1.0f) * _604.w;
    float _368 = mad(-_274, _548.w, mad(0.100000001490116119384765625f, v_paint.y, (int(_42_constants[13].x) == 1) ? 0.1500000059604644775390625f : 0.0f));
    float _607;
    if (_255)
    {
        _607 = v_surface.z * max(mad(-_368, _250, 1.0f), 0.5f);
    }
    else
    {
        _607 = mad(-_368, _250, v_surface.z);
    }
    gl_FragDepth = _607 * _249.y;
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
