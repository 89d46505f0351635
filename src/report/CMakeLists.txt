add_layer(report PUBLIC core)
