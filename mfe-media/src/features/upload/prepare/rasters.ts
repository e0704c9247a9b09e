import { contains, textAt, viewOf, type Bytes, type PictureFacts } from './bytes';

const pngPictureChunks = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|sBIT|pHYs|acTL|fcTL|fdAT)$/;

export function readPng(bytes: Bytes): PictureFacts {
  const view = viewOf(bytes);
  const size = { width: view.getUint32(16), height: view.getUint32(20) };
  const kept = [bytes.subarray(0, 8)];
  let hasExif = false;
  for (let at = 8; at + 12 <= bytes.length;) {
    const type = textAt(bytes, at + 4, 4);
    const end = at + 12 + view.getUint32(at);
    if (pngPictureChunks.test(type)) kept.push(bytes.subarray(at, end));
    // Exif may turn the picture, so dropping it is not enough.
    hasExif ||= type === 'eXIf';
    if (type === 'IEND') return { ...size, isWhole: true, cleaned: hasExif ? undefined : kept };
    at = end;
  }
  return { ...size, isWhole: false };
}

export function readWebp(bytes: Bytes): PictureFacts {
  const view = viewOf(bytes);
  const end = view.getUint32(4, true) + 8;
  const whole = { isWhole: end <= bytes.length, cleaned: [bytes.subarray(0, end)] };
  const format = textAt(bytes, 12, 4);
  if (format === 'VP8 ') {
    return { ...whole, width: view.getUint16(26, true) & 0x3fff, height: view.getUint16(28, true) & 0x3fff };
  }
  if (format === 'VP8L') {
    const packed = view.getUint32(21, true);
    return { ...whole, width: (packed & 0x3fff) + 1, height: ((packed >> 14) & 0x3fff) + 1 };
  }
  const sideAt = (at: number): number => (view.getUint32(at, true) & 0xffffff) + 1;
  const chunks: string[] = [];
  for (let at = 12; at + 8 <= bytes.length; at += 8 + Math.ceil(view.getUint32(at + 4, true) / 2) * 2) {
    chunks.push(textAt(bytes, at, 4));
  }
  const isBare = chunks.every((type) => /^(VP8[ LX]|ALPH|ANIM|ANMF|ICCP)$/.test(type));
  return { ...whole, width: sideAt(24), height: sideAt(27), cleaned: isBare ? whole.cleaned : undefined };
}

export function readGif(bytes: Bytes): PictureFacts {
  const view = viewOf(bytes);
  const TRAILER = 0x3b;
  return {
    width: view.getUint16(6, true),
    height: view.getUint16(8, true),
    isWhole: bytes.findLast((byte) => byte !== 0) === TRAILER,
    cleaned: contains(bytes, 'exif:GPS') ? undefined : [bytes],
  };
}

export function readBmp(bytes: Bytes): PictureFacts {
  const view = viewOf(bytes);
  return {
    width: Math.abs(view.getInt32(18, true)),
    height: Math.abs(view.getInt32(22, true)),
    isWhole: view.getUint32(2, true) <= bytes.length,
  };
}
