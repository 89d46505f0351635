// Times depthline and the three.js baseline on one scene, as whole processes, and prints a table.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const depthline = beside('../../build/depthline');
const { values, positionals } = parseArgs({
  allowPositionals: true, options: { all: { type: 'boolean' }, frames: { type: 'string' } } });
const work = mkdtempSync(join(tmpdir(), 'depthline-bench-'));
const at = (name) => join(work, name);
process.on('exit', () => rmSync(work, { recursive: true }));

function run(command, environment = {}) {
  return execFileSync(command[0], command.slice(1), {
    env: { ...process.env, ...environment }, stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 1 << 28 });
}

function timed(command, environment) {
  const started = performance.now();
  run(['time', '-f', '%M', '-o', at('peak'), ...command], environment);
  return { seconds: (performance.now() - started) / 1000, megabytes: Number(readFileSync(at('peak'))) / 1024 };
}

const median = (count, measure) => Array.from({ length: count }, (_, i) => measure(i).seconds).sort((a, b) => a - b)[count >> 1];

// The built-in head as a file, with its speech as a clip, which is how three.js can play it.
function builtInScene() {
  const words = 'A camera looks at a face and keeps only its depth. The depth pushes a sheet of lines towards you, '
    + 'and so the sheet begins to speak, one word after another.';
  run([depthline, 'render', '-q', '--say', words, '--size', '16x16', '--fps', '1', '-o', at('speech.mp4')]);
  run([depthline, 'lipsync', '-q', at('speech.mp4'), '--set', 'lipsync.head=0', '-o', at('speech.glb')]);
  writeFileSync(at('built-in.json'), JSON.stringify({
    output: { preset: 'veryfast', crf: 20 }, duration: 10, model: { path: beside('../../build/head.glb'), clip: 'speech.glb' } }));
  return at('built-in.json');
}

const scenePath = positionals[0] ?? builtInScene();
const { scene, frames: length } = JSON.parse(run([depthline, 'inspect', '--json', scenePath]).toString().trim().split('\n').at(-1));
writeFileSync(at('resolved.json'), JSON.stringify(scene));
const frames = Number(values.frames ?? length);

const ours = (size, count, out, ...flags) =>
  [depthline, 'render', '-q', scenePath, '--device', 'cpu', '--size', size, '--frames', `0-${count - 1}`, '-o', at(out), ...flags];
const theirs = (size, count, out) => ['node', beside('baseline.mjs'), at('resolved.json'), size, `${count}`, at(out)];
const software = { LIBGL_ALWAYS_SOFTWARE: '1' };
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const ratio = (times) => `${times.toFixed(1)}x`;
const rate = ({ seconds }) => `${(frames / seconds).toFixed(1)} fps`;

function compareFilms(name, size, ourFile, theirFile) {
  const [a, b] = [timed(ours(size, frames, ourFile)), timed(theirs(size, frames, theirFile), software)];
  row(name, `${rate(a)}, ${a.megabytes.toFixed(0)} MB`, rate(b), ratio(b.seconds / a.seconds));
  return b;
}

function encoderAlone(baseline) {
  run(ours('1920x1080', frames, 'raw.y4m'));
  const alone = timed(['ffmpeg', '-v', 'error', '-i', at('raw.y4m'), '-c:v', 'libx264', '-preset', scene.output.preset,
    '-crf', `${scene.output.crf}`, at('alone.mp4')]);
  rmSync(at('raw.y4m'));
  row('x264 alone on those frames: the limit', rate(alone), '', ratio(baseline.seconds / alone.seconds));
}

function compareSequences() {
  const folders = ['ours', 'theirs'].map(at);
  folders.forEach((folder) => mkdirSync(folder));
  compareFilms('1080p PNG sequence', '1920x1080', 'ours/%04d.png', 'theirs/%04d.png');
  const bytes = (folder) => readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  row('A PNG of those', ...folders.map((folder) => `${(bytes(folder) / frames / 1000).toFixed(0)} kB`), '');
}

function compareStills() {
  const baseline = median(5, () => timed(theirs('640x360', 1, 'theirs.png'), software));
  for (const [name, environment] of [['warm', () => ({})], ['empty', (i) => ({ MESA_SHADER_CACHE_DIR: at(`cache${i}`) })]]) {
    const seconds = median(5, (i) => timed(ours('640x360', 1, 'ours.png'), environment(i)));
    row(`One 640x360 still, our shader cache ${name}`, `${seconds.toFixed(2)} s`, `${baseline.toFixed(2)} s`, ratio(baseline / seconds));
  }
}

// Frame 0 without bloom, against the same frame drawn three times larger and box-filtered.
function smoothness() {
  const post = `post=${JSON.stringify(scene.post.filter((pass) => pass.type !== 'bloom'))}`;
  const [small, large] = ['1920x1080', '5760x3240'].map((size) => {
    run(ours(size, 1, 'smooth.png', '--set', post));
    return run(['ffmpeg', '-v', 'error', '-i', at('smooth.png'), '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-']);
  });
  const stride = 1920 * 3;
  const squares = small.reduce((total, value, i) => {
    const corner = 9 * stride * Math.floor(i / stride) + 3 * (i % stride - i % 3) + i % 3;
    let sum = 0;
    for (let tap = 0; tap < 9; tap++) sum += large[corner + 3 * stride * Math.floor(tap / 3) + 3 * (tap % 3)];
    return total + (value - sum / 9) ** 2;
  }, 0);
  row('Smoothness', `${(10 * Math.log10(255 ** 2 * small.length / squares)).toFixed(1)} dB`, '', '');
}

console.log(`${frames} frames on ${availableParallelism()} cores of ${cpus()[0].model}, with no GPU\n`);
row('Job', 'depthline', 'three.js', 'Ratio');
console.log('|---|---|---|---|');
// Both start with their shaders in the driver's cache.
run(ours('1920x1080', 1, 'ours.mp4'));
run(theirs('1920x1080', 1, 'theirs.mp4'), software);
encoderAlone(compareFilms('1080p MP4', '1920x1080', 'ours.mp4', 'theirs.mp4'));
if (values.all) {
  compareFilms('4K MP4', '3840x2160', 'ours.mp4', 'theirs.mp4');
  compareSequences();
  compareStills();
  smoothness();
}
