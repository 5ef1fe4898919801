/* What only Direct3D 11 has: its state, its views and formats, and its failures. */
#include "support/d3d11_context.h"

#include <helve/shaders.h>

#include <string.h>

enum {
    WIDTH = 64,
    HEIGHT = 48,
    LARGEST_PIXEL = 16
};

#define EACH(type, item, array)                                                                    \
    for (const type *(item) = array; (item) < (array) + sizeof(array) / sizeof *(array); (item)++)

static const DXGI_FORMAT RGBA8 = DXGI_FORMAT_R8G8B8A8_UNORM;
static const helve_output DIRECT = {.direct = true};

typedef struct frame {
    ID3D11Resource *color, *depth;
    helve_d3d11_draw_options options;
} frame;

/* A red rectangle in the world, 20 away, whose left edge halves the pixels of column 10. */
static const helve_draw_data *sketch_red(helve_texture texture) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_layer(HELVE_LAYER_WORLD);
    sketch_paint((helve_paint){.color = {1, 0, 0, 1}});
    sketch_quad((const helve_vec3[]){sketch_at(10.5, 10, 20), sketch_at(30, 10, 20),
                                     sketch_at(30, 30, 20), sketch_at(10.5, 30, 20)},
                texture);
    return data;
}

static void clear_to_blue(ID3D11RenderTargetView *view) {
    ID3D11DeviceContext_ClearRenderTargetView(d3d.context, view, ((const float[]){0, 0, 1, 1}));
}

static frame make_frame(DXGI_FORMAT stored, DXGI_FORMAT viewed, UINT samples) {
    frame f = {.color = d3d_make_texture((D3D11_TEXTURE2D_DESC){
                   WIDTH, HEIGHT, .Format = stored, .SampleDesc = {samples, 0},
                   .BindFlags = D3D11_BIND_RENDER_TARGET})};
    f.options.target = d3d_color_view(f.color, viewed, 0, 0);
    clear_to_blue(f.options.target);
    return f;
}

static void set_depth(const frame *f, double distance) {
    ID3D11DeviceContext_ClearDepthStencilView(d3d.context, f->options.depth, D3D11_CLEAR_DEPTH,
                                              sketch_buffer_depth(distance), 0);
}

static void add_depth(frame *f, UINT width, UINT samples) {
    f->depth = d3d_make_texture(
        (D3D11_TEXTURE2D_DESC){width, HEIGHT, .Format = DXGI_FORMAT_D32_FLOAT,
                               .SampleDesc = {samples, 0}, .BindFlags = D3D11_BIND_DEPTH_STENCIL});
    f->options.depth = d3d_depth_view(f->depth, DXGI_FORMAT_D32_FLOAT, 0, 0);
    set_depth(f, 50);
}

static void end_frame(const frame *f) {
    ID3D11DeviceContext_ClearState(d3d.context);
    d3d_assert_no_messages();
    RELEASE(f->options.depth);
    RELEASE(f->depth);
    assert_int_equal(ID3D11RenderTargetView_Release(f->options.target), 0);
    RELEASE(f->color);
}

static helve_result draw_red(const frame *f) {
    last_error[0] = 0;
    return helve_d3d11_draw(d3d.overlay, sketch_red(0), &f->options);
}

static const uint8_t *pixel_of(const frame *f, UINT subresource, size_t size, size_t x) {
    static uint8_t pixels[WIDTH * HEIGHT * LARGEST_PIXEL];
    d3d_read(f->color, subresource, size, pixels);
    return pixels + ((size_t)20 * WIDTH + x) * size;
}

static bool shows_red(const frame *f) {
    const uint8_t *pixel = pixel_of(f, 0, 4, 20);
    assert_int_equal(pixel[0] + pixel[2], 255);
    return pixel[0] == 255;
}

static void assert_refused(const frame *f, helve_result result, const char *words) {
    assert_int_equal(draw_red(f), result);
    assert_non_null(strstr(last_error, words));
    assert_false(shows_red(f));
}

TEST(every_shader_compiles_and_its_inputs_are_the_first_outputs_of_the_stage_before) {
    for (helve_shader shader = 0; shader < HELVE_SHADER_COUNT; shader++) {
        const char *outputs =
            strstr(helve_shader_get_hlsl(shader, HELVE_STAGE_VERTEX).bytes, "Cross_Output\n{");
        const char *inputs =
            strstr(helve_shader_get_hlsl(shader, HELVE_STAGE_FRAGMENT).bytes, "Cross_Input\n{");
        assert_true(outputs && inputs);
        /* Direct3D links the stages by register, and Wine by name. */
        outputs = strchr(outputs, '{');
        for (inputs = strchr(inputs, '{'); inputs[2] != '}'; inputs = strchr(inputs, ';')) {
            const bool is_position = strncmp(inputs + 2, "    float4 gl_FragCoord", 23) == 0;
            inputs++, outputs++;
            if (is_position) {
                assert_memory_equal(outputs, "\n    float4 gl_Position", 23);
            } else {
                assert_memory_equal(outputs, inputs, strcspn(inputs, ";"));
            }
            outputs = strchr(outputs, ';');
        }
    }
    const uint8_t texels[16] = {255, 0, 0, 255, 255, 0, 0, 255, 255, 0, 0, 255, 255, 0, 0, 255};
    const helve_texture texture = device->make_texture(texels);
    for (unsigned i = 0; i < 8; i++) {
        frame f = make_frame(RGBA8, RGBA8, 1);
        f.options.output = i & 1U ? &DIRECT : NULL;
        if (i & 2U) {
            add_depth(&f, WIDTH, 1);
        }
        assert_int_equal(
            helve_d3d11_draw(d3d.overlay, sketch_red(i & 4U ? texture : 0), &f.options), HELVE_OK);
        assert_true(shows_red(&f));
        end_frame(&f);
    }
}

/* What the backend sets, and some of what it does not. */
typedef struct seen_state {
    ID3D11RenderTargetView *targets[2];
    ID3D11DepthStencilView *depth;
    ID3D11BlendState *blend;
    ID3D11DepthStencilState *depth_state;
    ID3D11RasterizerState *rasterizer;
    ID3D11VertexShader *vertex_shader;
    ID3D11PixelShader *pixel_shader;
    ID3D11ShaderResourceView *readers[3];
    ID3D11Buffer *constants[2];
    ID3D11SamplerState *sampler;
    ID3D11Predicate *predicate;
    /* The objects end here. */
    float blend_factor[4];
    UINT sample_mask, stencil, viewport_count, scissor_count;
    BOOL predicate_value;
    D3D11_PRIMITIVE_TOPOLOGY topology;
    D3D11_VIEWPORT viewports[2];
    D3D11_RECT scissor;
} seen_state;

static void release_objects(const seen_state *s) {
    IUnknown *objects[offsetof(seen_state, blend_factor) / sizeof(void *)];
    memcpy((void *)objects, s, sizeof objects);
    for (size_t i = 0; i < sizeof objects / sizeof(void *); i++) {
        RELEASE(objects[i]);
    }
}

static void read_state(seen_state *s) {
    ID3D11DeviceContext *c = d3d.context;
    memset(s, 0, sizeof *s);
    s->viewport_count = 2;
    s->scissor_count = 1;
    ID3D11DeviceContext_OMGetRenderTargets(c, 2, s->targets, &s->depth);
    ID3D11DeviceContext_OMGetBlendState(c, &s->blend, s->blend_factor, &s->sample_mask);
    ID3D11DeviceContext_OMGetDepthStencilState(c, &s->depth_state, &s->stencil);
    ID3D11DeviceContext_RSGetState(c, &s->rasterizer);
    ID3D11DeviceContext_RSGetViewports(c, &s->viewport_count, s->viewports);
    ID3D11DeviceContext_RSGetScissorRects(c, &s->scissor_count, &s->scissor);
    ID3D11DeviceContext_IAGetPrimitiveTopology(c, &s->topology);
    ID3D11DeviceContext_VSGetShader(c, &s->vertex_shader, NULL, NULL);
    ID3D11DeviceContext_PSGetShader(c, &s->pixel_shader, NULL, NULL);
    ID3D11DeviceContext_VSGetShaderResources(c, 0, 1, &s->readers[0]);
    ID3D11DeviceContext_PSGetShaderResources(c, 0, 1, &s->readers[1]);
    ID3D11DeviceContext_CSGetShaderResources(c, 9, 1, &s->readers[2]);
    ID3D11DeviceContext_VSGetConstantBuffers(c, 0, 1, &s->constants[0]);
    ID3D11DeviceContext_PSGetConstantBuffers(c, 0, 1, &s->constants[1]);
    ID3D11DeviceContext_PSGetSamplers(c, 0, 1, &s->sampler);
    ID3D11DeviceContext_GetPredication(c, &s->predicate, &s->predicate_value);
    release_objects(s);
}

/* Each of these would spoil the picture. */
static void set_awkward_state(const frame *f, ID3D11RenderTargetView *second) {
    ID3D11DeviceContext *c = d3d.context;
    seen_state s = {0};
    const D3D11_RASTERIZER_DESC wire = {D3D11_FILL_WIREFRAME, D3D11_CULL_FRONT,
                                        .ScissorEnable = TRUE};
    const D3D11_BUFFER_DESC constants = {16, .BindFlags = D3D11_BIND_CONSTANT_BUFFER};
    ID3D11Resource *texture = d3d_make_texture(
        (D3D11_TEXTURE2D_DESC){1, 1, .Format = RGBA8, .BindFlags = D3D11_BIND_SHADER_RESOURCE});
    assert_succeeds(ID3D11Device_CreateRasterizerState(d3d.device, &wire, &s.rasterizer));
    assert_succeeds(ID3D11Device_CreateBuffer(d3d.device, &constants, NULL, s.constants));
    assert_succeeds(ID3D11Device_CreateShaderResourceView(d3d.device, texture, NULL, s.readers));
    ID3D11RenderTargetView *const targets[] = {f->options.target, second};
    const D3D11_VIEWPORT viewports[] = {{0, 0, WIDTH, HEIGHT, 0.25F, 0.5F}, {1, 2, 3, 4, 0, 1}};
    const D3D11_RECT scissor = {1, 2, 3, 4};
    const float factor[] = {0.1F, 0.2F, 0.3F, 0.4F};
    ID3D11DeviceContext_OMSetRenderTargets(c, 2, targets, f->options.depth);
    ID3D11DeviceContext_OMSetBlendState(c, NULL, factor, 0);
    ID3D11DeviceContext_OMSetDepthStencilState(c, NULL, 7);
    ID3D11DeviceContext_RSSetState(c, s.rasterizer);
    ID3D11DeviceContext_RSSetViewports(c, 2, viewports);
    ID3D11DeviceContext_RSSetScissorRects(c, 1, &scissor);
    ID3D11DeviceContext_IASetPrimitiveTopology(c, D3D11_PRIMITIVE_TOPOLOGY_POINTLIST);
    ID3D11DeviceContext_VSSetShaderResources(c, 0, 1, s.readers);
    ID3D11DeviceContext_PSSetShaderResources(c, 0, 1, s.readers);
    ID3D11DeviceContext_CSSetShaderResources(c, 9, 1, s.readers);
    ID3D11DeviceContext_VSSetConstantBuffers(c, 0, 1, s.constants);
    ID3D11DeviceContext_PSSetConstantBuffers(c, 0, 1, s.constants);
    release_objects(&s);
    RELEASE(texture);
}

TEST(the_hosts_state_has_no_effect_and_comes_back) {
    for (int direct = 0; direct < 2; direct++) {
        frame f = make_frame(RGBA8, RGBA8, 1);
        const frame second = make_frame(RGBA8, RGBA8, 1);
        add_depth(&f, WIDTH, 1);
        set_awkward_state(&f, second.options.target);
        seen_state before;
        seen_state after;
        read_state(&before);
        const helve_d3d11_draw_options options = {.depth = f.options.depth,
                                                  .output = direct ? &DIRECT : NULL};
        assert_int_equal(helve_d3d11_draw(d3d.overlay, sketch_red(0), &options), HELVE_OK);
        read_state(&after);
        assert_same_bits(after, before);
        assert_true(shows_red(&f));
        assert_false(shows_red(&second));
        end_frame(&f);
        end_frame(&second);
    }
}

typedef struct format_case {
    DXGI_FORMAT stored, viewed;
    size_t size;
    uint32_t red[4];
    int edge; /* the first byte of a pixel that is half red and half blue, or 0 */
} format_case;

TEST(typeless_srgb_packed_and_float_targets_are_drawn_into) {
    const format_case cases[] = {
        {DXGI_FORMAT_R8G8B8A8_TYPELESS, RGBA8, 4, {0xFF0000FF}, 188},
        {DXGI_FORMAT_R8G8B8A8_TYPELESS, DXGI_FORMAT_R8G8B8A8_UNORM_SRGB, 4, {0xFF0000FF}, 188},
        {DXGI_FORMAT_B8G8R8A8_TYPELESS, DXGI_FORMAT_B8G8R8A8_UNORM_SRGB, 4, {0xFFFF0000}, 188},
        {DXGI_FORMAT_B8G8R8A8_UNORM, DXGI_FORMAT_B8G8R8A8_UNORM, 4, {0xFFFF0000}, 188},
        {DXGI_FORMAT_B8G8R8X8_UNORM, DXGI_FORMAT_B8G8R8X8_UNORM, 4, {0xFFFF0000}, 188},
        {DXGI_FORMAT_B5G6R5_UNORM, DXGI_FORMAT_B5G6R5_UNORM, 2, {0xF800}, 0},
        {DXGI_FORMAT_R11G11B10_FLOAT, DXGI_FORMAT_R11G11B10_FLOAT, 4, {15U << 6U}, 0},
        {DXGI_FORMAT_R16G16B16A16_TYPELESS,
         DXGI_FORMAT_R16G16B16A16_UNORM,
         8,
         {0xFFFF, 0xFFFF0000},
         0},
        {DXGI_FORMAT_R32G32B32A32_FLOAT,
         DXGI_FORMAT_R32G32B32A32_FLOAT,
         16,
         {0x3F800000, 0, 0, 0x3F800000},
         0}};
    const helve_output scrgb = {.encoding = HELVE_ENCODING_SCRGB, .paper_white_nits = 80};
    EACH(format_case, c, cases) {
        frame f = make_frame(c->stored, c->viewed, 1);
        const bool is_float = c->size == 16 || c->viewed == DXGI_FORMAT_R11G11B10_FLOAT;
        f.options.output = is_float ? &scrgb : NULL;
        assert_int_equal(draw_red(&f), HELVE_OK);
        if (c->size == 16) {
            float rgba[4];
            memcpy(rgba, pixel_of(&f, 0, c->size, 20), sizeof rgba);
            assert_vec3_near(helve_v3(rgba[0], rgba[1], rgba[2]), helve_axis(0), 1e-5);
        } else {
            const bool has_padding = c->viewed == DXGI_FORMAT_B8G8R8X8_UNORM;
            assert_memory_equal(pixel_of(&f, 0, c->size, 20), c->red, c->size - has_padding);
        }
        if (c->edge) {
            assert_near(*pixel_of(&f, 0, c->size, 10), c->edge, 1);
        }
        end_frame(&f);
    }
}

TEST(every_depth_format_hides_whether_it_is_read_in_place_or_copied) {
    const DXGI_FORMAT formats[][2] = {
        {DXGI_FORMAT_D16_UNORM, DXGI_FORMAT_R16_TYPELESS},
        {DXGI_FORMAT_D24_UNORM_S8_UINT, DXGI_FORMAT_R24G8_TYPELESS},
        {DXGI_FORMAT_D32_FLOAT, DXGI_FORMAT_R32_TYPELESS},
        {DXGI_FORMAT_D32_FLOAT_S8X24_UINT, DXGI_FORMAT_R32G8X24_TYPELESS}};
    for (unsigned i = 0; i < 8; i++) {
        frame f = make_frame(RGBA8, RGBA8, 1);
        f.depth = d3d_make_texture(
            (D3D11_TEXTURE2D_DESC){WIDTH, HEIGHT, .Format = formats[i / 2][i % 2],
                                   .BindFlags = D3D11_BIND_DEPTH_STENCIL |
                                                (i % 2 ? (UINT)D3D11_BIND_SHADER_RESOURCE : 0)});
        f.options.depth = d3d_depth_view(f.depth, formats[i / 2][0], 0, 0);
        ID3D11DeviceContext_OMSetRenderTargets(d3d.context, 1, &f.options.target, f.options.depth);
        for (int shows = 0; shows < 2; shows++) {
            set_depth(&f, shows ? 25 : 15);
            assert_int_equal(draw_red(&f), HELVE_OK);
            assert_int_equal(shows_red(&f), shows);
        }
        end_frame(&f);
    }
}

TEST(a_view_may_show_any_level_of_any_layer) {
    for (UINT layer = 0; layer < 2; layer++) {
        D3D11_TEXTURE2D_DESC desc = {2 * WIDTH, 2 * HEIGHT, 2,
                                     layer + 1, RGBA8,      .BindFlags = D3D11_BIND_RENDER_TARGET};
        frame f = {.color = d3d_make_texture(desc)};
        desc.Format = DXGI_FORMAT_R32_TYPELESS;
        desc.BindFlags = D3D11_BIND_DEPTH_STENCIL | D3D11_BIND_SHADER_RESOURCE;
        f.depth = d3d_make_texture(desc);
        f.options.target = d3d_color_view(f.color, RGBA8, 1, layer);
        f.options.depth = d3d_depth_view(f.depth, DXGI_FORMAT_D32_FLOAT, 1, layer);
        clear_to_blue(f.options.target);
        for (int shows = 0; shows < 2; shows++) {
            set_depth(&f, shows ? 25 : 15);
            assert_int_equal(draw_red(&f), HELVE_OK);
            assert_near(pixel_of(&f, 2 * layer + 1, 4, 10)[2], shows ? 188 : 255, 1);
        }
        end_frame(&f);
    }
}

TEST(a_multisampled_depth_is_refused_but_in_the_direct_mode_which_takes_the_bound_one) {
    frame f = make_frame(RGBA8, RGBA8, 4);
    add_depth(&f, WIDTH, 4);
    assert_refused(&f, HELVE_ERROR_UNSUPPORTED, "multisampled");
    ID3D11DeviceContext_OMSetRenderTargets(d3d.context, 1, &f.options.target, f.options.depth);
    for (int shows = 0; shows < 2; shows++) {
        set_depth(&f, shows ? 25 : 15);
        const helve_d3d11_draw_options options = {.output = &DIRECT};
        assert_int_equal(helve_d3d11_draw(d3d.overlay, sketch_red(0), &options), HELVE_OK);
        assert_int_equal(shows_red(&f), shows);
    }
    end_frame(&f);
}

TEST(a_resolved_depth_serves_a_multisampled_target_but_not_in_the_direct_mode) {
    frame f = make_frame(RGBA8, RGBA8, 4);
    add_depth(&f, WIDTH, 1);
    f.options.output = &DIRECT;
    assert_refused(&f, HELVE_ERROR_INVALID_ARGUMENT, "samples");
    f.options.output = NULL;
    assert_int_equal(draw_red(&f), HELVE_OK);
    assert_true(shows_red(&f));
    end_frame(&f);
}

TEST(a_viewport_that_reaches_past_the_target_still_blends_with_the_scene) {
    const frame f = make_frame(RGBA8, RGBA8, 1);
    const D3D11_VIEWPORT viewport = {0, 0, 100, 80, 0, 1};
    ID3D11DeviceContext_RSSetViewports(d3d.context, 1, &viewport);
    const helve_draw_data *data = sketch_begin((sketch_view){.viewport_px = {0, 0, 100, 80}});
    sketch_paint((helve_paint){.color = {1, 0, 0, 0.5F}});
    sketch_rect(data->viewport_px, 5);
    assert_int_equal(helve_d3d11_draw(d3d.overlay, data, &f.options), HELVE_OK);
    assert_near(pixel_of(&f, 0, 4, WIDTH - 1)[2], 188, 1);
    end_frame(&f);
}

TEST(what_cannot_be_drawn_into_or_read_is_refused_and_leaves_the_frame) {
    assert_null(helve_d3d11_create(NULL, NULL));
    assert_int_equal(helve_d3d11_draw(d3d.overlay, sketch_red(0), NULL),
                     HELVE_ERROR_INVALID_ARGUMENT);
    assert_non_null(strstr(last_error, "No render target"));

    const DXGI_FORMAT formats[] = {DXGI_FORMAT_R8G8B8A8_UINT, DXGI_FORMAT_R32_FLOAT};
    EACH(DXGI_FORMAT, format, formats) {
        const frame f = make_frame(*format, *format, 1);
        assert_int_equal(draw_red(&f), HELVE_ERROR_UNSUPPORTED);
        assert_int_equal(*pixel_of(&f, 0, 4, 20), 0);
        end_frame(&f);
    }

    frame f = make_frame(RGBA8, RGBA8, 1);
    ID3D11Resource *array = d3d_make_texture(
        (D3D11_TEXTURE2D_DESC){2, 2, 1, 2, RGBA8, .BindFlags = D3D11_BIND_SHADER_RESOURCE});
    ID3D11ShaderResourceView *view = NULL;
    assert_succeeds(ID3D11Device_CreateShaderResourceView(d3d.device, array, NULL, &view));
    assert_int_equal(helve_d3d11_draw(d3d.overlay, sketch_red((uintptr_t)view), &f.options),
                     HELVE_ERROR_INVALID_ARGUMENT);
    RELEASE(view);
    RELEASE(array);
    add_depth(&f, WIDTH + 1, 1);
    assert_refused(&f, HELVE_ERROR_INVALID_ARGUMENT, "size");
    end_frame(&f);
}

TEST(a_device_below_level_11_and_a_target_of_another_device_are_refused) {
    const helve_d3d11_options options = {.on_error = keep_error};
    ID3D11Device *other = d3d_make_device(D3D_FEATURE_LEVEL_10_1, 0);
    assert_null(helve_d3d11_create(other, &options));
    assert_non_null(strstr(last_error, "feature level"));
    assert_int_equal(ID3D11Device_Release(other), 0);

    other = d3d_make_device(D3D_FEATURE_LEVEL_11_0, D3D11_CREATE_DEVICE_SINGLETHREADED);
    helve_d3d11 *overlay = helve_d3d11_create(other, &options);
    const frame f = make_frame(RGBA8, RGBA8, 1);
    assert_int_equal(helve_d3d11_draw(overlay, sketch_red(0), &f.options),
                     HELVE_ERROR_INVALID_ARGUMENT);
    assert_non_null(strstr(last_error, "device"));
    end_frame(&f);
    helve_d3d11_destroy(overlay);
    assert_int_equal(ID3D11Device_Release(other), 0);
}

/* The test's own device, with some of its methods replaced. */
static ID3D11Device1Vtbl real_methods;
static int creations_left;
static HRESULT removal;

static HRESULT STDMETHODCALLTYPE removed_reason(ID3D11Device1 *self) {
    (void)self;
    return removal;
}

static HRESULT STDMETHODCALLTYPE rationed_texture(ID3D11Device1 *self,
                                                  const D3D11_TEXTURE2D_DESC *desc,
                                                  const D3D11_SUBRESOURCE_DATA *data,
                                                  ID3D11Texture2D **made) {
    return creations_left-- == 0 ? E_OUTOFMEMORY
                                 : real_methods.CreateTexture2D(self, desc, data, made);
}

static HRESULT STDMETHODCALLTYPE rationed_view(ID3D11Device1 *self, ID3D11Resource *resource,
                                               const D3D11_SHADER_RESOURCE_VIEW_DESC *desc,
                                               ID3D11ShaderResourceView **made) {
    return creations_left-- == 0
               ? E_OUTOFMEMORY
               : real_methods.CreateShaderResourceView(self, resource, desc, made);
}

static helve_result draw_on_failing_device(const frame *f) {
    ID3D11Device1 *self = NULL;
    assert_succeeds(ID3D11Device_QueryInterface(d3d.device, &IID_ID3D11Device1, (void **)&self));
    ID3D11Device1Vtbl *const real = (ID3D11Device1Vtbl *)self->lpVtbl;
    ID3D11Device1Vtbl methods = real_methods = *real;
    methods.GetDeviceRemovedReason = removed_reason;
    methods.CreateTexture2D = rationed_texture;
    methods.CreateShaderResourceView = rationed_view;
    const helve_draw_data *data = sketch_red(0);
    sketch_instance(SKETCH_CUBE, sketch_at(50, 20, 20), helve_quat_identity(), 4);
    self->lpVtbl = &methods;
    const helve_result result = helve_d3d11_draw(d3d.overlay, data, &f->options);
    self->lpVtbl = real;
    RELEASE(self);
    return result;
}

TEST(a_removed_or_full_device_leaves_frame_and_state_and_a_later_draw_is_whole) {
    assert_true(device->recreate((helve_allocator){0}, keep_error));
    frame f = make_frame(RGBA8, RGBA8, 1);
    add_depth(&f, WIDTH, 1);
    set_awkward_state(&f, NULL);
    seen_state before;
    seen_state after;
    read_state(&before);
    removal = DXGI_ERROR_DEVICE_REMOVED;
    assert_int_equal(draw_on_failing_device(&f), HELVE_ERROR_DEVICE);
    assert_non_null(strstr(last_error, "removed"));
    removal = S_OK;
    int failures = 0;
    for (helve_result result = HELVE_ERROR_OUT_OF_MEMORY; result != HELVE_OK; failures++) {
        assert_int_equal(result, HELVE_ERROR_OUT_OF_MEMORY);
        assert_false(shows_red(&f));
        read_state(&after);
        assert_same_bits(after, before);
        creations_left = failures % 3; /* what was made stays, so each call fails in its turn */
        result = draw_on_failing_device(&f);
    }
    assert_true(failures > 5);
    assert_true(shows_red(&f));
    assert_int_equal(*pixel_of(&f, 0, 4, 50), 255);
    end_frame(&f);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_shader_compiles_and_its_inputs_are_the_first_outputs_of_the_stage_before),
        cmocka_unit_test(the_hosts_state_has_no_effect_and_comes_back),
        cmocka_unit_test(typeless_srgb_packed_and_float_targets_are_drawn_into),
        cmocka_unit_test(every_depth_format_hides_whether_it_is_read_in_place_or_copied),
        cmocka_unit_test(a_view_may_show_any_level_of_any_layer),
        cmocka_unit_test(
            a_multisampled_depth_is_refused_but_in_the_direct_mode_which_takes_the_bound_one),
        cmocka_unit_test(a_resolved_depth_serves_a_multisampled_target_but_not_in_the_direct_mode),
        cmocka_unit_test(a_viewport_that_reaches_past_the_target_still_blends_with_the_scene),
        cmocka_unit_test(what_cannot_be_drawn_into_or_read_is_refused_and_leaves_the_frame),
        cmocka_unit_test(a_device_below_level_11_and_a_target_of_another_device_are_refused),
        cmocka_unit_test(a_removed_or_full_device_leaves_frame_and_state_and_a_later_draw_is_whole),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
