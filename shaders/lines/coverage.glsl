// Lines are summed into integers, whose sums do not depend on order: for each pixel, the coverage, and the coverage
// times tone. WIDE gives each sum a word of its own, in two planes. Otherwise they are the halves of one word.

uniform int coverageStride;
uniform int coveragePlane;
uniform float coverageUnit;  // A fully covered pixel
