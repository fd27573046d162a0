#version 300 es
precision highp float;

in vec2 vPos; // -1 to 1, from the vertex stage
out vec4 fragColor;

void main() {
  // Below 0 is black, and 1 is white.
  float grey = vPos.x;
  fragColor = vec4(vec3(grey), 1.0); // the same red, green and blue
}
