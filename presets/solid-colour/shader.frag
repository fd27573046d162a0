#version 300 es
precision highp float;

out vec4 fragColor; // the result: a vec4 holds four numbers

// Runs once for each pixel.
void main() {
  // Red, green, blue and alpha, each from 0 to 1.
  fragColor = vec4(1.0, 1.0, 0.0, 1.0);
}
