const { STATE_unfinished: path } = process.env;

if (path) await (await import('./index.js')).post(path);
