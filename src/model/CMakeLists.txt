add_layer(model PUBLIC core)
