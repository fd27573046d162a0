#version 300 es
precision highp float;

uniform vec3 u_colour; // = #ffb347
out vec4 fragColor;

// This paints the shape. The Vertex tab moves it.
void main() {
  fragColor = vec4(u_colour, 1.0);
}
