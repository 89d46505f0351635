// Makes the user's fragment shader, which follows, a function of model/shade.frag.

uniform vec2 modelPixelOrigin;  // The viewport's top left, from the frame's bottom left

vec4 modelFragCoord() { return vec4(modelPixelOrigin + gl_FragCoord.xy * vec2(1, -1), gl_FragCoord.zw); }

vec4 modelUserColor = vec4(0, 0, 0, 1);

#define gl_FragCoord modelFragCoord()
#define gl_FragColor modelUserColor
#define main modelUserMain
