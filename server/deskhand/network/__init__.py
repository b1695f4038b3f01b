"""How outside services are reached: directly, or through the proxy that the environment names."""
