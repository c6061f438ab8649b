declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's partner in the heaviest matching, or -1. */
  export default function blossom(edges: [from: number, to: number, weight: number][], most: boolean): number[];
}
