// Runs in the page: Pixi's own ParticleContainer moving dots, with no rules and no scenery.
import { Application, Particle, ParticleContainer, Texture } from 'pixi.js';

const WARM_UP_MS = 2000;

export async function framesASecond(count: number, size: number, seconds: number): Promise<number> {
  const app = new Application();
  await app.init({
    width: innerWidth,
    height: innerHeight,
    preference: 'webgl',
    antialias: false,
    autoStart: false,
  });
  document.body.style.margin = '0';
  document.body.append(app.canvas);
  const dots = Array.from({ length: count }, () => {
    const [x, y] = [Math.random() * innerWidth, Math.random() * innerHeight];
    return new Particle({ texture: Texture.WHITE, x, y, scaleX: size, scaleY: size, tint: '#ffc45c' });
  });
  const container = app.stage.addChild(
    new ParticleContainer({ texture: Texture.WHITE, particles: dots, dynamicProperties: { position: true } }),
  );
  container.update();

  const run = async (milliseconds: number): Promise<number> => {
    const start = await new Promise(requestAnimationFrame);
    let [now, frames] = [start, 0];
    for (; now - start < milliseconds; frames++) {
      for (const dot of dots) dot.x = (dot.x + 1) % innerWidth;
      app.render();
      now = await new Promise(requestAnimationFrame);
    }
    return (frames * 1000) / (now - start);
  };
  await run(WARM_UP_MS);
  return run(seconds * 1000);
}
