async function drawn(width, height, type, draw) {
  const canvas = new OffscreenCanvas(width, height);
  draw(canvas.getContext('2d'));
  return Cypress.Buffer.from(await (await canvas.convertToBlob({ type })).arrayBuffer());
}

/** A gold sprout on a purple disc. */
export const logo = () =>
  drawn(512, 512, 'image/png', (pen) => {
    pen.fillStyle = '#4b1f7d';
    pen.fill(new Path2D('M0 256a256 256 0 1 0 512 0a256 256 0 1 0-512 0'));
    pen.fillStyle = '#f2b632';
    pen.fill(new Path2D('M244 410V300Q120 300 116 170q130 0 134 104Q250 120 396 116q4 150-128 170v124z'));
  });

export const photo = () =>
  drawn(1200, 800, 'image/jpeg', (pen) => {
    const dusk = pen.createLinearGradient(0, 0, 0, 800);
    dusk.addColorStop(0, '#35155d');
    dusk.addColorStop(1, '#f2b632');
    pen.fillStyle = dusk;
    pen.fillRect(0, 0, 1200, 800);
  });
