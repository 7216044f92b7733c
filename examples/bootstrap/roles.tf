locals {
  issuer       = "token.actions.githubusercontent.com"
  prefix       = var.sub_claim_prefix != null ? var.sub_claim_prefix : "repo:${coalesce(var.repository, "-")}"
  provider_arn = one(concat(aws_iam_openid_connect_provider.github[*].arn, data.aws_iam_openid_connect_provider.github[*].arn))

  roles = {
    plan = {
      subjects = concat(
        ["pull_request", "ref:refs/heads/${var.branch}"],
        [for name in var.environments : "environment:${name}-plan"],
      )
      writes   = "*.tflock"
      policies = var.plan_policy_arns
    }
    apply = {
      subjects = coalescelist([for name in var.environments : "environment:${name}"], ["ref:refs/heads/${var.branch}"])
      writes   = "*"
      policies = var.apply_policy_arns
    }
  }

  attachments = merge([
    for role, settings in local.roles : {
      for arn in settings.policies : "${role} ${arn}" => { role = role, arn = arn }
    }
  ]...)
}

resource "aws_iam_openid_connect_provider" "github" {
  count          = var.create_oidc_provider ? 1 : 0
  url            = "https://${local.issuer}"
  client_id_list = ["sts.amazonaws.com"]
}

data "aws_iam_openid_connect_provider" "github" {
  count = var.create_oidc_provider ? 0 : 1
  url   = "https://${local.issuer}"
}

resource "aws_iam_role" "github" {
  for_each = local.roles
  name     = "${var.name}-${each.key}"

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRoleWithWebIdentity"
      Principal = { Federated = local.provider_arn }
      Condition = {
        StringEquals = {
          "${local.issuer}:aud" = "sts.amazonaws.com"
          "${local.issuer}:sub" = [for subject in each.value.subjects : "${local.prefix}:${subject}"]
        }
      }
    }]
  })

  lifecycle {
    precondition {
      condition     = (var.sub_claim_prefix == null) != (var.repository == null)
      error_message = "Set either sub_claim_prefix or repository."
    }
  }
}

resource "aws_iam_role_policy" "state" {
  for_each = local.roles
  name     = "state"
  role     = aws_iam_role.github[each.key].name

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      { Effect = "Allow", Action = "s3:ListBucket", Resource = aws_s3_bucket.state.arn },
      { Effect = "Allow", Action = "s3:GetObject", Resource = "${aws_s3_bucket.state.arn}/*" },
      { Effect = "Allow", Action = "s3:PutObject", Resource = "${aws_s3_bucket.state.arn}/${each.value.writes}" },
      { Effect = "Allow", Action = "s3:DeleteObject", Resource = "${aws_s3_bucket.state.arn}/*.tflock" },
    ]
  })
}

resource "aws_iam_role_policy_attachment" "managed" {
  for_each   = local.attachments
  role       = aws_iam_role.github[each.value.role].name
  policy_arn = each.value.arn
}
