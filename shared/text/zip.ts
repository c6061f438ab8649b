/** What follows `PK` in an archive that is ordinary, empty or in several parts. */
const SIGNATURES = ['3,4', '5,6', '7,8'].map((ending) => `80,75,${ending}`);

/** Whether a file is a zip archive, as an .xlsx or .ods workbook also is. */
export function isZip(bytes: Uint8Array): boolean {
  return SIGNATURES.includes(bytes.subarray(0, 4).join());
}
