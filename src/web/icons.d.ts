/** An icon from game-icons.net, as the outline of an SVG path in a 512 × 512 box. */
declare module 'icon:*' {
  const path: string;
  export default path;
}
