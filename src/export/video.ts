import {
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  StreamTarget,
  type StreamTargetChunk,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { type Footage, formats, frameCount } from '../sketch/footage.ts';
import { fail } from '../sketch/result.ts';
import { framesOf } from './clip.ts';
import type { Sink } from './sink.ts';
import { type Progress, Refused, type Studio } from './studio.ts';
import { bt709, toI420 } from './yuv.ts';

/** Shaders have finer detail than film, which the usual rates would smear. */
const bitsPerPixel = 0.3;
const bitrates = { least: 1e6, most: 80e6 };

const isFirefox = navigator.userAgent.includes('Firefox/');

export async function writeVideo(
  studio: Studio,
  footage: Footage,
  write: Sink,
  progress: Progress,
): Promise<void> {
  const { format, fps } = footage;
  const [width, height] = footage.size;
  const wanted = Math.round(width * height * fps * bitsPerPixel);
  const bitrate = Math.min(Math.max(wanted, bitrates.least), bitrates.most);
  const codecs: VideoCodec[] = format === 'mp4' ? ['avc', 'vp9', 'av1'] : ['vp9', 'vp8', 'av1'];
  const codec = await getFirstEncodableVideoCodec(codecs, { width, height, bitrate });
  if (!codec) {
    const why = isSecureContext ? `at ${width} × ${height}` : 'on a site without HTTPS';
    throw new Refused(
      fail(`This browser cannot encode ${formats[format].label} ${why}. A GIF needs no encoder.`),
    );
  }

  const file = new WritableStream<StreamTargetChunk>({
    write: ({ data, position }) => write(data, position),
  });
  const output = new Output({
    // With its index at the start, a video plays while it downloads.
    format:
      format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat(),
    target: new StreamTarget(file, { chunked: true, chunkSize: 1 << 22 }),
  });
  const source = new VideoSampleSource({
    codec,
    bitrate,
    // Firefox writes a faulty H.264 header. From an Annex B stream, the muxer writes its own.
    onEncoderConfig(config) {
      if (isFirefox && config.avc) config.avc.format = 'annexb';
    },
  });
  output.addVideoTrack(source, { frameRate: fps, maximumPacketCount: frameCount(footage) });
  try {
    await output.start();
    // Waiting on `add` keeps the encoder's queue short.
    for await (const index of framesOf(studio, footage, progress)) {
      const sample = sampleOf(studio, codec, { timestamp: index / fps, duration: 1 / fps });
      await source.add(sample).finally(() => sample.close());
    }
    await output.finalize();
  } finally {
    if (output.state === 'started') await output.cancel();
  }
}

/**
 * Firefox converts a canvas by BT.601 but labels the video BT.709, which shifts every colour. So it
 * gets frames that are already converted. VP8 knows only BT.601.
 */
function sampleOf(
  studio: Studio,
  codec: VideoCodec,
  timing: { timestamp: number; duration: number },
): VideoSample {
  const { canvas } = studio;
  if (codec === 'vp8' || !isFirefox) return new VideoSample(canvas, timing);
  const { width, height } = canvas;
  return new VideoSample(toI420(studio.read([0, 0, width, height]), [width, height]), {
    ...timing,
    format: 'I420',
    codedWidth: width,
    codedHeight: height,
    colorSpace: bt709,
  });
}
