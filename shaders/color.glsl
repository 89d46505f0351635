const vec3 REC709 = vec3(.2126, .7152, .0722);

float luminance(vec3 color) { return dot(color, REC709); }

float largest(vec3 color) { return max(color.r, max(color.g, color.b)); }

vec3 straight(vec4 color) { return color.rgb / max(color.a, 1e-6); }
