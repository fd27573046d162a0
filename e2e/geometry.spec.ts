import { expect, fragment, test } from './playground.ts';

const field = (app, name) => app.page.getByRole('textbox', { name, exact: true });
const choose = (app, name, label) =>
  app.page.getByRole('combobox', { name }).selectOption({ label });
const white = fragment('colour = vec4(1.0);');
const [black, lit] = [
  [0, 0, 0],
  [255, 255, 255],
];

/** A colour at a place in clip space. */
const expectAt = (app, colour, x, y) => app.expectColour(colour, 50 + 50 * x, 50 + 50 * y);

async function open(app, sketch) {
  await app.visit('?preset=solid-colour&size=100x100&time=0.5');
  await app.open({ drawing: {}, ...sketch });
  await app.page.getByRole('tab', { name: 'Geometry' }).click();
}

test('a shape becomes a table, whose cells, rows and attributes can be edited', async ({
  app,
  page,
}) => {
  await open(app, {
    vertex: `#version 300 es
in vec2 position; in vec3 paint; out vec3 vPaint;
void main() { vPaint = paint; gl_Position = vec4(position, 0.0, 1.0); }`,
    fragment: fragment('colour = vec4(1.0 - vPaint, 1.0);', 'in vec3 vPaint;'),
  });
  await app.button('Triangle').click();
  await expectAt(app, black, -0.4, 0.4);
  await app.button('Edit as a table').click();
  await field(app, 'Vertex 2 position x').fill('-uTime');
  await expectAt(app, lit, -0.45, 0.35);

  await field(app, 'Vertex 2 position x').fill('nowhere');
  await expect(field(app, 'Vertex 2 position x')).toHaveAccessibleDescription(/nowhere/);
  await app.frames();
  await expectAt(app, lit, -0.45, 0.35);
  await field(app, 'Vertex 2 position x').fill('-0.5');

  // The new attribute is the one that the vertex stage lacks.
  await expect(app.problems).toHaveText([/paint/]);
  await app.button('Add attribute').click();
  await expect(app.problems).toHaveCount(0);
  for (const row of [0, 1, 2]) await field(app, `Vertex ${row} paint z`).fill('0.6');
  await expectAt(app, [255, 255, 102], -0.3, -0.3);
  await choose(app, 'Type of attribute 2', 'vec2');
  await expectAt(app, lit, -0.3, -0.3);
  await field(app, 'Name of attribute 2').fill('position');
  await expect(field(app, 'Name of attribute 2')).toHaveAccessibleDescription(/earlier attribute/);
  await app.button('Remove attribute 2').click();
  await expect(app.button('Remove attribute 1')).toBeFocused();

  await app.button('Add vertex').click();
  await expect(page.getByText('The last triangle needs 2 more.')).toBeVisible();
  await field(app, 'Vertex 3 position x').fill('0.5');
  await app.button('Remove vertex 0').click();
  await expectAt(app, lit, 0.3, 0.3);
  await expectAt(app, black, -0.3, -0.3);
});

test('drawing settings, detail and a camera change the picture', async ({ app, page }) => {
  await open(app, {
    vertex: `#version 300 es
in vec3 position; uniform mat4 uMatrix;
void main() { gl_Position = uMatrix * vec4(position, 1.0); gl_PointSize = 6.0; }`,
    fragment: fragment('colour = vec4(1.0, 0.0, 0.0, 0.6);'),
    geometry: { shape: 'triangle' },
  });
  await page.getByLabel('Clear colour').fill('#0000ff');
  await expectAt(app, [0, 0, 255], 0.9, 0.9);
  await choose(app, 'Blending', 'Alpha');
  await expectAt(app, [153, 0, 102], 0, 0);
  await choose(app, 'Blending', 'Additive');
  await expectAt(app, [153, 0, 255], 0, 0);
  await choose(app, 'Culling', 'Front faces');
  await expectAt(app, [0, 0, 255], 0, 0);
  await choose(app, 'Culling', 'None');

  await app.button('Plane').click();
  await choose(app, 'Draw as', 'Points');
  await field(app, 'Detail').fill('4');
  await expectAt(app, [153, 0, 255], 0.5, 0.5);
  await expectAt(app, [0, 0, 255], 0.25, 0.25);
  await field(app, 'Detail').fill('9999');
  await expect(field(app, 'Detail')).toHaveAccessibleDescription(/from 1 to 512/);

  await choose(app, 'Draw as', 'Triangles');
  await app.button('Cube').click();
  await app.button('Add a camera').click();
  await expectAt(app, [0, 0, 255], 0.9, 0.9);
  // Without the depth test, the front and the back of the cube add up.
  await page.getByRole('checkbox', { name: 'Depth test' }).uncheck();
  await expectAt(app, [255, 0, 255], 0.1, 0.1);
});

test('without attributes, the count says how many vertices are drawn', async ({ app }) => {
  await open(app, {
    vertex: `#version 300 es
void main() { gl_Position = vec4(float(gl_VertexID) * 0.2, 0, 0, 1); gl_PointSize = 4.0; }`,
    fragment: white,
  });
  await app.button('No attributes').click();
  await choose(app, 'Draw as', 'Points');
  await field(app, 'Vertices').fill('4');
  await expectAt(app, lit, 0.6, 0);
  await expectAt(app, black, 0.8, 0);
});

test('round shapes have normals and texture coordinates, and lines draw only edges', async ({
  app,
}) => {
  await open(app, {
    vertex: `#version 300 es
in vec3 position, normal; in vec2 uv; out vec3 vPaint;
void main() { vPaint = vec3(normal.y, uv.x, 1.0); gl_Position = vec4(position.xy, -0.5 * position.z, 1.0); }`,
    fragment: fragment('colour = vec4(vPaint, 1.0);', 'in vec3 vPaint;'),
    geometry: { shape: 'triangle', detail: 200 },
    drawing: { depthTest: true },
  });
  // The middle of a pixel that is 0.21 above the centre, on a surface `z` towards the viewer.
  const paint = (normalY, z) =>
    [normalY, 0.5 + Math.atan2(0.01, z) / (2 * Math.PI), 1].map((part) => Math.round(255 * part));
  await app.button('Sphere').click();
  await app.expectColour(paint(0.21, Math.sqrt(1 - 0.21 ** 2)), 50, 60);
  await app.button('Torus').click();
  await app.expectColour(paint(0.21 / 0.3, 0.7 + Math.sqrt(0.3 ** 2 - 0.21 ** 2)), 50, 60);
  await expectAt(app, black, 0, 0.4);

  await app.button('Quad').click();
  await choose(app, 'Draw as', 'Lines');
  await expectAt(app, black, 0.4, 0.4);
  await app.expectColour([0, Math.round(255 * 0.305), 255], 30, 69);
});
