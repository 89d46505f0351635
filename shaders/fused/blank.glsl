// The background and the source of a run whose first pass reads the picture from a texture.

void beginBackground() {}
vec4 under(int i) { return vec4(0); }

void beginSource() {}
vec4 source(int i) { return vec4(0); }
