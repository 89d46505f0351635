add_layer(jobs PUBLIC render media)
