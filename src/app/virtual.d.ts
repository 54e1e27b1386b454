declare module 'virtual:traditional' {
  const conversion: import('../data/traditional').Conversion;
  export default conversion;
}
