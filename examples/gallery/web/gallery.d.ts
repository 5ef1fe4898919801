// The module that Emscripten builds from main.c.

interface Gallery {
  ccall(name: "web_start", result: "boolean", types: ["string"], values: [string]): boolean;
  ccall(name: "web_frame", result: "string", types: ["boolean"], values: [boolean]): string;
  _web_orbit(x: number, y: number): void;
  _web_turn_page(steps: number): void;
  _gallery_zoom(steps: number): void;
  _gallery_key(letter: number, withCtrl: boolean): void;
}

export default function createGallery(): Promise<Gallery>;
