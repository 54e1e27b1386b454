// Joins still WebP pictures into an animation, which is a matter of wrapping each in a RIFF chunk.

const HEADER_BYTES = 8;
const ANIMATED = 0x02;
const NO_BLENDING = 0x02;

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const header = Buffer.alloc(HEADER_BYTES, name);
  header.writeUInt32LE(body.length, 4);
  return Buffer.concat([header, body, Buffer.alloc(body.length % 2)]);
}

function uint24(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value & 0xff, (value >> 8) & 0xff, value >> 16]));
}

/** A still's image data, without the colour profile and the other chunks that a frame may not hold. */
function imageOf(still: Buffer): Buffer {
  for (let at = HEADER_BYTES + 'WEBP'.length; at < still.length;) {
    const length = still.readUInt32LE(at + 4);
    const end = at + HEADER_BYTES + length + (length % 2);
    if (/^VP8[ L]$/.test(still.toString('latin1', at, at + 4))) return still.subarray(at, end);
    at = end;
  }
  throw new Error('That WebP file holds no picture.');
}

/** It loops for ever. Every still must be of the given size. */
export function animatedWebp(
  stills: readonly Buffer[],
  { width, height }: { width: number; height: number },
  frameMs: number,
): Buffer {
  const size = uint24(width - 1, height - 1);
  const frames = stills.map((still) =>
    chunk('ANMF', uint24(0, 0), size, uint24(frameMs), Buffer.of(NO_BLENDING), imageOf(still)),
  );
  return chunk(
    'RIFF',
    Buffer.from('WEBP'),
    chunk('VP8X', Buffer.of(ANIMATED, 0, 0, 0), size),
    chunk('ANIM', Buffer.alloc(6)),
    ...frames,
  );
}
