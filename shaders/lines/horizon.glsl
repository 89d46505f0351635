// The sheet is a height field, so what hides a point lies on the straight way to it from the spot below the eye.
// The horizon map has a column for each such way, and down it the highest elevation so far.

uniform vec3 eye;
uniform vec2 heading;  // From the spot to the sheet's middle; angles count from here
uniform vec4 fan;      // The first column's angle and the first row's distance, then the steps

// The angle at the eye between straight down and a point.
float elevation(float distance, float height) { return atan(distance, eye.z - height); }
