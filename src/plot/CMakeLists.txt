add_layer(plot PUBLIC scene)
