/* A host with Win32 and Direct3D 11. It uses no adapter, so it also shows how to feed input. */
#include "scene.h"

#include <helve/d3d11.h>

#define COBJMACROS
#include <d3d11.h>
#include <windowsx.h>

#include <stdio.h>

static helve_context *ctx;

static bool is_down(int key) {
    return GetKeyState(key) < 0;
}

static bool feed_key(WPARAM key) {
    switch (key) {
    case VK_ESCAPE:
        return helve_feed_command(ctx, HELVE_COMMAND_CANCEL);
    case VK_RETURN:
        return helve_feed_command(ctx, HELVE_COMMAND_CONFIRM);
    case VK_BACK:
        return helve_feed_command(ctx, HELVE_COMMAND_ERASE);
    case VK_TAB:
        return helve_feed_command(ctx,
                                  is_down(VK_SHIFT) ? HELVE_COMMAND_PREVIOUS : HELVE_COMMAND_NEXT);
    default:
        return false;
    }
}

/* Returns true if helve used the message. */
static bool feed(HWND window, UINT message, WPARAM w, LPARAM l) {
    if ((message >= WM_KEYFIRST && message <= WM_KEYLAST) ||
        (message >= WM_MOUSEFIRST && message <= WM_MOUSELAST)) {
        helve_feed_modifiers(ctx, helve_modifiers_from_keys(is_down(VK_SHIFT), is_down(VK_CONTROL),
                                                            is_down(VK_MENU)));
    }
    switch (message) {
    case WM_MOUSEMOVE:
        TrackMouseEvent(&(TRACKMOUSEEVENT){sizeof(TRACKMOUSEEVENT), TME_LEAVE, window, 0});
        return helve_feed_move(ctx, GET_X_LPARAM(l), GET_Y_LPARAM(l));
    case WM_LBUTTONDOWN:
        SetCapture(window); /* so that a drag goes on outside the window */
        return helve_feed_press(ctx, GET_X_LPARAM(l), GET_Y_LPARAM(l), HELVE_BUTTON_PRIMARY);
    case WM_LBUTTONUP:
        ReleaseCapture();
        return helve_feed_release(ctx, GET_X_LPARAM(l), GET_Y_LPARAM(l), HELVE_BUTTON_PRIMARY);
    case WM_MOUSELEAVE:
        helve_feed_leave(ctx);
        return false;
    case WM_KILLFOCUS:
        helve_feed_focus_lost(ctx);
        return false;
    case WM_KEYDOWN:
        return feed_key(w);
    case WM_SYSKEYUP: /* Alt would open the window's menu in mid-drag */
        return helve_has_capture(ctx);
    case WM_CHAR:
        return w >= ' ' && helve_feed(ctx, &(helve_input){.type = HELVE_INPUT_CHARACTER,
                                                          .character = (uint32_t)w});
    default:
        return false;
    }
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM w, LPARAM l) {
    if (message == WM_DESTROY) {
        PostQuitMessage(0);
    }
    return feed(window, message, w, l) ? 0 : DefWindowProcW(window, message, w, l);
}

/* A view of the swap chain's buffer, which takes that size first. NULL if the device is lost. */
static ID3D11RenderTargetView *begin_frame(ID3D11Device *device, IDXGISwapChain *chain, RECT size) {
    DXGI_SWAP_CHAIN_DESC now;
    IDXGISwapChain_GetDesc(chain, &now);
    if (now.BufferDesc.Width != (UINT)size.right || now.BufferDesc.Height != (UINT)size.bottom) {
        IDXGISwapChain_ResizeBuffers(chain, 0, (UINT)size.right, (UINT)size.bottom,
                                     DXGI_FORMAT_UNKNOWN, 0);
    }
    ID3D11Resource *buffer = NULL;
    ID3D11RenderTargetView *target = NULL;
    if (SUCCEEDED(IDXGISwapChain_GetBuffer(chain, 0, &IID_ID3D11Resource, (void **)&buffer))) {
        ID3D11Device_CreateRenderTargetView(device, buffer, NULL, &target);
        ID3D11Resource_Release(buffer);
    }
    return target;
}

/* Returns false once the window has closed. */
static bool take_messages(bool waits) {
    MSG message;
    if (waits) {
        MsgWaitForMultipleObjectsEx(0, NULL, INFINITE, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
    }
    while (PeekMessageW(&message, NULL, 0, 0, PM_REMOVE)) {
        if (message.message == WM_QUIT) {
            return false;
        }
        TranslateMessage(&message);
        DispatchMessageW(&message);
    }
    return true;
}

static bool run(HWND window, ID3D11Device *device, ID3D11DeviceContext *context,
                IDXGISwapChain *chain) {
    const helve_d3d11_options options = {.on_error = scene_print_error};
    helve_d3d11 *overlay = helve_d3d11_create(device, &options);
    bool works = overlay != NULL;
    for (bool waits = false; works && take_messages(waits);) {
        RECT size;
        GetClientRect(window, &size);
        if (IsRectEmpty(&size)) {
            waits = true;
            continue;
        }
        helve_view view = {.viewport_px = {0, 0, size.right, size.bottom}};
        const helve_draw_data *data = scene_frame(ctx, &view);
        ID3D11RenderTargetView *target = begin_frame(device, chain, size);
        if (target) {
            const float background[] = {0.14F, 0.15F, 0.18F, 1};
            ID3D11DeviceContext_OMSetRenderTargets(context, 1, &target, NULL);
            ID3D11DeviceContext_ClearRenderTargetView(context, target, background); /* your scene */
            helve_d3d11_draw(overlay, data, NULL);
            ID3D11DeviceContext_OMSetRenderTargets(context, 0, NULL, NULL);
            ID3D11RenderTargetView_Release(target);
        }
        works = target && SUCCEEDED(IDXGISwapChain_Present(chain, 1, 0));
        waits = !helve_needs_redraw(ctx);
    }
    helve_d3d11_destroy(overlay);
    return works;
}

int main(void) {
    ctx = helve_create(&(helve_context_options){.on_error = scene_print_error});
    if (!ctx) {
        return 1;
    }
    RegisterClassW(&(WNDCLASSW){.lpfnWndProc = on_message,
                                .hCursor = LoadCursor(NULL, IDC_ARROW),
                                .lpszClassName = L"host"});
    HWND window = CreateWindowW(L"host", L"helve", WS_OVERLAPPEDWINDOW | WS_VISIBLE, CW_USEDEFAULT,
                                CW_USEDEFAULT, 800, 600, NULL, NULL, NULL, NULL);
    const DXGI_SWAP_CHAIN_DESC wanted = {.BufferDesc.Format = DXGI_FORMAT_R8G8B8A8_UNORM,
                                         .SampleDesc.Count = 1,
                                         .BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT,
                                         .BufferCount = 2,
                                         .OutputWindow = window,
                                         .Windowed = TRUE,
                                         .SwapEffect = DXGI_SWAP_EFFECT_FLIP_SEQUENTIAL};
    IDXGISwapChain *chain = NULL;
    ID3D11Device *device = NULL;
    ID3D11DeviceContext *context = NULL;
    bool ran = false;
    if (SUCCEEDED(D3D11CreateDeviceAndSwapChain(NULL, D3D_DRIVER_TYPE_HARDWARE, NULL, 0, NULL, 0,
                                                D3D11_SDK_VERSION, &wanted, &chain, &device, NULL,
                                                &context))) {
        ran = run(window, device, context, chain);
        ID3D11DeviceContext_Release(context);
        IDXGISwapChain_Release(chain);
        ID3D11Device_Release(device);
    } else {
        fputs("There is no window with Direct3D 11.\n", stderr);
    }
    DestroyWindow(window);
    helve_destroy(ctx);
    return ran ? 0 : 1;
}
