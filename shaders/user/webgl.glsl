// Lets a fragment shader that was written for WebGL compile as it stands.

#define varying in
#define texture2D texture
#define texture2DLodEXT textureLod

// Ordinary words there, and keywords here.
#define buffer buffer_
#define patch patch_
#define precise precise_
#define sample sample_
#define shared shared_

#ifdef FRAG_COLOR
layout(location = 0) out vec4 depthlineColor;
#define gl_FragColor depthlineColor
#endif
