variable "run" {
  type = string
}

resource "terraform_data" "live" {
  input = var.run
}

output "run" {
  value = terraform_data.live.output
}
