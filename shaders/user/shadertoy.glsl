uniform vec3 iResolution;
uniform float iTime, iTimeDelta, iFrameRate;
uniform int iFrame;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;

const vec4 iMouse = vec4(0), iDate = vec4(0);

#define DEPTHLINE_SIZE(channel) vec3(textureSize(channel, 0), 1)
#define iChannelResolution \
  vec3[](DEPTHLINE_SIZE(iChannel0), DEPTHLINE_SIZE(iChannel1), DEPTHLINE_SIZE(iChannel2), DEPTHLINE_SIZE(iChannel3))
