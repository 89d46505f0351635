// The blocks that have a silhouette in them.

struct Edge {
  int block;    // Row by row
  float start;  // A distance that all of the block lies beyond
};

layout(std430, binding = 1) buffer Edges {
  int edgeCount;
  Edge edges[];
};
