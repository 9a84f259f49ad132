declare module "html-encoding-sniffer" {
  export default function sniffEncoding(bytes: Uint8Array, options: { defaultEncoding: string }): string;
}
