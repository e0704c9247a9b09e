import type { Dimensions } from './limits';

export type Bytes = Uint8Array<ArrayBuffer>;

/** What a picture's structure says, read without decoding it. */
export interface PictureFacts extends Dimensions {
  isWhole: boolean;
  /** The same pixels with nothing about where they were taken. Absent when only redrawing the picture gives that. */
  cleaned?: Bytes[];
}

export const viewOf = (bytes: Bytes): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const textAt = (bytes: Bytes, start: number, length: number): string =>
  new TextDecoder('latin1').decode(bytes.subarray(start, start + length));

export const contains = (bytes: Bytes, text: string): boolean => textAt(bytes, 0, bytes.length).includes(text);
