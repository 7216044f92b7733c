// The package has types only for its full build, which brings a Redis client.
declare module 'bottleneck/light.js' {
  export { default } from 'bottleneck';
}
