variable "bucket" {
  description = "The name of the state bucket."
  type        = string
}

variable "sub_claim_prefix" {
  description = "How the repository's OIDC tokens start, as GitHub's API gives it: repo:acme/infra or repo:acme@123/infra@456."
  type        = string
  default     = null

  validation {
    condition     = var.sub_claim_prefix == null || can(regex("^repo:[\\w.@-]+/[\\w.@-]+$", var.sub_claim_prefix))
    error_message = "Give the sub_claim_prefix of `gh api repos/OWNER/NAME/actions/oidc/customization/sub`, with no wildcard."
  }
}

variable "repository" {
  description = "In place of sub_claim_prefix, the repository as its OIDC tokens name it, such as acme/infra. Case matters."
  type        = string
  default     = null

  validation {
    condition     = var.repository == null || can(regex("^[\\w.@-]+/[\\w.@-]+$", var.repository))
    error_message = "Write it as owner/name, with no URL and no wildcard."
  }
}

variable "environments" {
  description = "The protected GitHub environments whose jobs may apply. With none, every job on the branch may."
  type        = set(string)
  default     = ["production"]

  validation {
    condition     = alltrue([for name in var.environments : can(regex("^[^*?:]+$", name))])
    error_message = "Name each environment with no wildcard and no colon."
  }
}

variable "branch" {
  description = "The branch that you deploy from. Its jobs may plan, as those of pull requests may."
  type        = string
  default     = "main"
}

variable "name" {
  description = "The roles are named <name>-plan and <name>-apply."
  type        = string
  default     = "tfseal"
}

variable "plan_policy_arns" {
  description = "Policies that let a plan read what your code manages."
  type        = list(string)
  default     = []
}

variable "apply_policy_arns" {
  description = "Policies that let an apply read and change what your code manages."
  type        = list(string)
  default     = []
}

variable "create_oidc_provider" {
  description = "An account can have only one provider for GitHub. Set this to false to use the one that is there."
  type        = bool
  default     = true
}
