#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/pose.hpp"
#include "model/track.hpp"

namespace depthline {

/// How far a morph target at full weight moves one vertex.
struct Shift {
  vec3 offset{0};
  uint32_t vertex = 0;
};

/// One joint's share of a vertex.
struct Influence {
  uint32_t joint = 0;  ///< In `Skin::joints`
  float weight = 0;
};

struct Primitive {
  Surface surface;
  std::vector<std::vector<Shift>> targets;  ///< For each of the mesh's morph targets, the vertices that it moves
  std::vector<Influence> influences;        ///< Vertex by vertex; the weights of each add up to 1
  std::vector<uint32_t> firstInfluence;     ///< Where each vertex's influences start, then the end. Empty if rigid.
};

struct Mesh {
  std::vector<Primitive> primitives;
  std::vector<std::string> targetNames;  ///< A target with no name has its index as one
};

struct Skin {
  std::vector<int> joints;  ///< Nodes
  std::vector<mat4> inverseBinds;
};

struct Placing {
  vec3 translation{0};
  quat rotation{1, 0, 0, 0};
  vec3 scale{1};

  mat4 matrix() const;
};

/// Indices are -1 where there is nothing.
struct Node {
  std::string name;
  int parent = -1;
  Placing rest;
  std::optional<mat4> matrix;  ///< Stands in for `rest` unless the node is animated; it may shear
  int mesh = -1;
  int skin = -1;
  int firstWeight = 0;          ///< Where the weights of the mesh's targets start in `Model::weights`
  std::vector<mat4> instances;  ///< If there are any, the mesh appears once for each
  bool shown = true;            ///< False outside the file's default scene
};

/// A share of one of `Model::weights`.
struct MorphBind {
  int slot = 0;
  float weight = 1;
};

/// A named group of morph targets, as VRM has for mouth shapes and blinks. Presets have the names of VRM 1.
struct Expression {
  std::string name;
  std::vector<MorphBind> binds;
};

/// Motion that is part of a model.
struct Animation {
  std::string name;
  std::map<int, NodeMotion> nodes;
  std::map<int, Track<float>> weights;  ///< By place in `Model::weights`

  double duration() const;
};

/// Checked geometry and motion: every index is in range and every number is finite.
struct Model {
  std::string source;  ///< For messages
  std::vector<Node> nodes;
  std::vector<int> order;  ///< Every node, parents before their children
  std::vector<Mesh> meshes;
  std::vector<Skin> skins;
  std::vector<float> weights;  ///< The default morph weights of every node in turn
  std::vector<Animation> animations;
  std::vector<Expression> expressions;
  std::map<std::string, int> humanBones;  ///< VRM's names for nodes, such as "head"
};

}  // namespace depthline
