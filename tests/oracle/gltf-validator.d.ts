// The part of the package that judge.js uses; it ships no types.
declare module "gltf-validator" {
    export interface Message {
        code: string;
        message: string;
        severity: number;
        pointer?: string;
    }
    export interface Options {
        maxIssues: number;
        externalResourceFunction(uri: string): Promise<Uint8Array>;
    }
    export function validateBytes(
        data: Uint8Array,
        options: Options,
    ): Promise<{ issues: { messages: Message[] } }>;
}
