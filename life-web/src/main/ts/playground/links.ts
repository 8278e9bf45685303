// Links that hold a pattern. The pattern is in the part after "#", which a browser never sends to a server:
//   #pattern=TEXT   a name from the catalogue, or a pattern's text, percent-encoded
//   #gz=DATA        a pattern's text, gzipped and in URL-safe base 64

/** Some browsers refuse an address that is much longer than this. */
const LONGEST_LINK = 500_000;

export async function linkTo(text: string): Promise<string> {
  const gzipped = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(gzipped).arrayBuffer());
  if ((bytes.length * 4) / 3 > LONGEST_LINK) {
    throw new Error("This pattern is too large for a link; save it as a file");
  }
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const address = new URL(location.href);
  address.hash = `gz=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return address.href;
}

/** Returns the pattern in the part of a link after "#", if it has one. The library unzips it, within its limits. */
export function patternIn(hash: string): string | Blob | undefined {
  const [, field, value = ""] = /^#(pattern|gz)=(.*)$/.exec(hash) ?? [];
  try {
    if (field === "gz") {
      const text = atob(value.replaceAll("-", "+").replaceAll("_", "/"));
      return new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);
    }
    return field && decodeURIComponent(value);
  } catch {
    throw new Error("The link is damaged; it may have been cut short");
  }
}
