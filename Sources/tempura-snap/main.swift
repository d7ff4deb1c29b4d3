// tempura-snap
