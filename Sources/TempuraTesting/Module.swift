// TempuraTesting
