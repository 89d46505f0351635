uniform vec4 background;

void beginBackground() {}

vec4 under(int i) { return background; }
