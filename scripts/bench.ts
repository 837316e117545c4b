await import('./build.js');
await import('../bench/main.js');
