// node baseline.mjs RESOLVED_SCENE.json WxH FRAMES OUT: the scene in three.js, piped to ffmpeg.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { runPage } from './browser.mjs';

const [scenePath, size, frames, out] = process.argv.slice(2);
const scene = JSON.parse(readFileSync(scenePath, 'utf8'));
const [width, height] = size.split('x').map(Number);

const codec = out.endsWith('.png') ? ['-vf', 'vflip', '-pix_fmt', 'rgb24']
  : ['-vf', 'vflip,scale=out_color_matrix=bt709', '-c:v', 'libx264', '-preset', scene.output.preset,
    '-crf', `${scene.output.crf}`, '-pix_fmt', 'yuv420p'];
const ffmpeg = spawn('ffmpeg', ['-v', 'error', '-y', '-f', 'rawvideo', '-pix_fmt', 'rgba', '-s', size,
  '-r', `${scene.output.fps}`, '-i', '-', ...codec, out], { stdio: ['pipe', 'inherit', 'inherit'] });

const job = { scene, width, height, frames: Number(frames), model: scene.model.path, clip: scene.model.clip[0] };
await runPage(job, async (pixels) => {
  if (!ffmpeg.stdin.write(pixels)) await once(ffmpeg.stdin, 'drain');
});
ffmpeg.stdin.end();
const [status] = await once(ffmpeg, 'close');
process.exit(status);
