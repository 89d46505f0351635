// Defines NAME(toned, amount): the colour at `toned / amount` along the array of evenly spaced STOPS, times `amount`.
#define DEFINE_RAMP(NAME, STOPS)                                                                                  \
  vec3 NAME(float toned, float amount) {                                                                          \
    vec3 color = amount * STOPS[0];                                                                               \
    for (int stop = 1; stop < STOPS.length(); ++stop) {                                                           \
      float beyond = toned * float(STOPS.length() - 1) - float(stop - 1) * amount;                                \
      color += (STOPS[stop] - STOPS[stop - 1]) * clamp(beyond, 0., amount);                                       \
    }                                                                                                             \
    return color;                                                                                                 \
  }
